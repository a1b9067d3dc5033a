package frameworks

import (
	"go/types"
	"os"
	"slices"
	"testing"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/judge"
	"github.com/serialvet/serialvet/conformance/frameworks/internal/postgres"
	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/claims"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/clients"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/databases"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/documents"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/dynamodb"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/gobrpc"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/handlers"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/handles"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/jsonlogs"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/jsonrpc"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/klogs"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/logrslog"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/mixedlogs"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/mongo"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/natsgob"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/plugins"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/redis"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/releases"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/standardlog"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/switched"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/temporal"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/textlogs"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/web"
	"github.com/serialvet/serialvet/conformance/internal/unmodelled"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/model"
)

var fixtures = map[string]func(trial.Trial){
	"claims":      claims.Run,
	"documents":   documents.Run,
	"dynamodb":    dynamodb.Run,
	"clients":     clients.Run,
	"natsgob":     natsgob.Run,
	"gobrpc":      gobrpc.Run,
	"handlers":    handlers.Run,
	"handles":     handles.Run,
	"jsonlogs":    jsonlogs.Run,
	"jsonrpc":     jsonrpc.Run,
	"klogs":       klogs.Run,
	"logrslog":    logrslog.Run,
	"mixedlogs":   mixedlogs.Run,
	"mongo":       mongo.Run,
	"plugins":     plugins.Run,
	"redis":       redis.Run,
	"releases":    releases.Run,
	"standardlog": standardlog.Run,
	"switched":    switched.Run,
	"temporal":    temporal.Run,
	"textlogs":    textlogs.Run,
	"web":         web.Run,
}

func TestFrameworks(t *testing.T) {
	libraries := slices.DeleteFunc(model.Frameworks(), needsServer)
	record := judge.Run(t, fixtures)
	t.Run("table", func(t *testing.T) { checkTable(t, libraries, record) })
	t.Run("unmodelled", func(t *testing.T) { unmodelled.Check(t, "testdata/unmodelled.txt", libraries, record.Imported) })
}

func TestDatabases(t *testing.T) {
	programs := os.Getenv(postgres.Variable)
	if programs == "" {
		t.Skipf("set %s to the folder of PostgreSQL's initdb and pg_ctl", postgres.Variable)
	}
	url := postgres.Start(t, programs)
	libraries := slices.DeleteFunc(model.Frameworks(), func(l model.Library) bool { return !needsServer(l) })
	record := judge.Run(t, map[string]func(trial.Trial){"databases": func(t trial.Trial) { databases.Run(t, url) }})
	t.Run("table", func(t *testing.T) { checkTable(t, libraries, record) })
	t.Run("unmodelled", func(t *testing.T) {
		unmodelled.Check(t, "testdata/databases/unmodelled.txt", libraries, record.Imported)
	})
}

func needsServer(library model.Library) bool {
	return slices.ContainsFunc(library.Rows, func(row model.Row) bool { return row.Codec != "" && codec.Lookup(row.Codec).Columns })
}

// checkTable requires each name in the table to exist, and each row for these releases to have found a real fault.
func checkTable(t *testing.T, libraries []model.Library, record judge.Record) {
	resolve := func(path, name string) types.Object {
		var obj types.Object
		if pkg := record.Imported[path]; pkg != nil {
			obj = model.Resolve(pkg, name)
		}
		if obj == nil || obj.Pkg().Path() != path {
			t.Errorf("%s declares no %s", path, name)
		}
		return obj
	}
	for _, library := range libraries {
		for _, path := range library.Modelled {
			if record.Imported[path] == nil {
				t.Errorf("no fixture imports %s", path)
			}
		}
		for _, s := range library.Switches {
			resolve(s.Package, s.Name)
		}
		for _, maker := range library.Makers {
			for _, name := range append([]string{maker.Name}, maker.Setters...) {
				resolve(maker.Package, name)
			}
		}
		for _, row := range library.Rows {
			obj := resolve(row.Package, row.Name)
			if obj == nil || !row.FitsRelease(obj.Pkg()) {
				continue // it is for another release
			}
			if row.Part == model.Nothing || isRedisCommand(row) {
				continue
			}
			if record.Faults[obj]--; record.Faults[obj] < 0 {
				t.Errorf("no trial finds a fault in argument %d of %s.%s under %s", row.Param, row.Package, row.Name, row.Codec)
			}
		}
	}
}
