package lib

type Hook struct {
	Run func() //serialvet:ignore it is never set on a hook that is sent
}

//serialvet:ignore the framework replaces it first
type Handle struct{ Done chan int }

type Bus interface {
	//serialvet:encodes payload json
	Publish(topic string, payload any)
}

//serialvet:encodes T gob
func Declare[T any]() {}

func Push(queue string, items ...any) {}
