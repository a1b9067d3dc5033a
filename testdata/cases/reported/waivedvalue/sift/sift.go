package sift

import "cases/reported/waivedvalue/model"

func Apply(s model.Scan, code string) {
	for i := range s.Targets {
		target(&s.Targets[i], code)
	}
}

func target(t *model.Target, code string) {
	var rest []model.Flaw
	for _, f := range t.Flaws {
		if f.Code == code {
			t.Waived = append(t.Waived, model.Waive(f))
			continue
		}
		rest = append(rest, f)
	}
	t.Flaws = rest
	for _, l := range t.Leaks {
		if l.Code == code {
			t.Waived = append(t.Waived, model.Waive(l))
		}
	}
}
