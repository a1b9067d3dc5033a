//go:build !windows

package main

// scale does the work in this process.
func scale(samples []int, factor int) error {
	for i := range samples {
		samples[i] *= factor
	}
	return nil
}
