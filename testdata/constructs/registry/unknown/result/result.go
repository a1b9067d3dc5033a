package result

import (
	"encoding/gob"
	"sync"
)

func Register(pool *sync.Pool) { gob.Register(pool.Get()) }
