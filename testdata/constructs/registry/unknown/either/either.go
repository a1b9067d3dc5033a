package either

import (
	"encoding/gob"
	"reflect"
)

func sample(t reflect.Type, flag bool) any {
	if flag {
		return 1
	}
	return reflect.Zero(t).Interface()
}

func Register(t reflect.Type, flag bool) { gob.Register(sample(t, flag)) }
