package filters

import "cases/layered/factories/plugins"

type Trim struct{ Width int }

type Sample struct {
	Rate float64
	Keep func(line string) bool
}

func Install(c *plugins.Catalog) {
	c.Add("trim", func() any { return &Trim{Width: 80} })
	c.Add("sample", func() any { return &Sample{Rate: 0.1} })
}
