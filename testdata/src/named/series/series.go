package series

type Series struct{ samples []any }

var byName = map[string]*Series{}

func Open(name string) *Series {
	if s, ok := byName[name]; ok {
		return s
	}
	s := new(Series)
	go s.trim()
	byName[name] = s
	return s
}

func (s *Series) trim()          { s.samples = s.samples[len(s.samples)/2:] }
func (s *Series) Add(sample any) { s.samples = append(s.samples, sample) }
func (s *Series) All() []any     { return s.samples }
