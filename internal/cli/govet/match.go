package govet

import (
	"context"
	"path/filepath"
	"slices"
)

// EmbeddedFiles returns the full paths of the files that the packages of the main modules embed.
func (s *Setup) EmbeddedFiles(ctx context.Context, buildFlags []string) (files []string, err error) {
	type embedding struct {
		Dir                                         string
		EmbedFiles, TestEmbedFiles, XTestEmbedFiles []string
	}
	own := []string{"list", "-e", "-test", "-buildvcs=false", "-json=Dir,EmbedFiles,TestEmbedFiles,XTestEmbedFiles"}
	_, err = stream(ctx, nil, slices.Concat(own, buildFlags, []string{"work"}), func(p embedding) {
		for _, file := range slices.Concat(p.EmbedFiles, p.TestEmbedFiles, p.XTestEmbedFiles) {
			files = append(files, filepath.Join(p.Dir, file))
		}
	})
	return files, err
}

// MatchingPatterns returns those of the patterns that name a package with code when they are read in another folder.
func MatchingPatterns(ctx context.Context, dir string, env, buildFlags, patterns []string) ([]string, error) {
	type matched struct {
		listedPackage
		Match []string
	}
	var matching []string
	own := []string{"list", "-C", dir, "-e", "-find", "-buildvcs=false", "-json=ImportPath,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,InvalidGoFiles,Match"}
	_, err := stream(ctx, env, slices.Concat(own, buildFlags, patterns), func(p matched) {
		if len(p.unitIDs()) > 0 {
			matching = append(matching, p.Match...)
		}
	})
	slices.Sort(matching)
	return slices.Compact(matching), err
}
