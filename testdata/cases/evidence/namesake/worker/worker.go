package worker

import "cases/evidence/namesake/model"

func Fail(t *model.Task, err error) { t.Err = err }
