// A type switch gives forty-one instructions a short form. Any other value goes on to the encoder.
//
// Verdict: fails
// Path: Job.Done
package longswitch

import (
	"encoding/json"

	"cases/out"
)

type Job struct {
	Name string
	Done chan int
}

type (
	Add    struct{ Arg byte }
	Sub    struct{ Arg byte }
	Mul    struct{ Arg byte }
	Div    struct{ Arg byte }
	Mod    struct{ Arg byte }
	Neg    struct{ Arg byte }
	And    struct{ Arg byte }
	Or     struct{ Arg byte }
	Xor    struct{ Arg byte }
	Not    struct{ Arg byte }
	Shl    struct{ Arg byte }
	Shr    struct{ Arg byte }
	Eq     struct{ Arg byte }
	Ne     struct{ Arg byte }
	Lt     struct{ Arg byte }
	Le     struct{ Arg byte }
	Gt     struct{ Arg byte }
	Ge     struct{ Arg byte }
	Push   struct{ Arg byte }
	Pop    struct{ Arg byte }
	Dup    struct{ Arg byte }
	Swap   struct{ Arg byte }
	Load   struct{ Arg byte }
	Store  struct{ Arg byte }
	Jump   struct{ Arg byte }
	Branch struct{ Arg byte }
	Call   struct{ Arg byte }
	Return struct{ Arg byte }
	Enter  struct{ Arg byte }
	Leave  struct{ Arg byte }
	Alloc  struct{ Arg byte }
	Free   struct{ Arg byte }
	Read   struct{ Arg byte }
	Write  struct{ Arg byte }
	Open   struct{ Arg byte }
	Close  struct{ Arg byte }
	Seek   struct{ Arg byte }
	Sleep  struct{ Arg byte }
	Yield  struct{ Arg byte }
	Trap   struct{ Arg byte }
	Halt   struct{ Arg byte }
)

func encode(v any) ([]byte, error) {
	switch op := v.(type) {
	case Add:
		return []byte{1, op.Arg}, nil
	case Sub:
		return []byte{2, op.Arg}, nil
	case Mul:
		return []byte{3, op.Arg}, nil
	case Div:
		return []byte{4, op.Arg}, nil
	case Mod:
		return []byte{5, op.Arg}, nil
	case Neg:
		return []byte{6, op.Arg}, nil
	case And:
		return []byte{7, op.Arg}, nil
	case Or:
		return []byte{8, op.Arg}, nil
	case Xor:
		return []byte{9, op.Arg}, nil
	case Not:
		return []byte{10, op.Arg}, nil
	case Shl:
		return []byte{11, op.Arg}, nil
	case Shr:
		return []byte{12, op.Arg}, nil
	case Eq:
		return []byte{13, op.Arg}, nil
	case Ne:
		return []byte{14, op.Arg}, nil
	case Lt:
		return []byte{15, op.Arg}, nil
	case Le:
		return []byte{16, op.Arg}, nil
	case Gt:
		return []byte{17, op.Arg}, nil
	case Ge:
		return []byte{18, op.Arg}, nil
	case Push:
		return []byte{19, op.Arg}, nil
	case Pop:
		return []byte{20, op.Arg}, nil
	case Dup:
		return []byte{21, op.Arg}, nil
	case Swap:
		return []byte{22, op.Arg}, nil
	case Load:
		return []byte{23, op.Arg}, nil
	case Store:
		return []byte{24, op.Arg}, nil
	case Jump:
		return []byte{25, op.Arg}, nil
	case Branch:
		return []byte{26, op.Arg}, nil
	case Call:
		return []byte{27, op.Arg}, nil
	case Return:
		return []byte{28, op.Arg}, nil
	case Enter:
		return []byte{29, op.Arg}, nil
	case Leave:
		return []byte{30, op.Arg}, nil
	case Alloc:
		return []byte{31, op.Arg}, nil
	case Free:
		return []byte{32, op.Arg}, nil
	case Read:
		return []byte{33, op.Arg}, nil
	case Write:
		return []byte{34, op.Arg}, nil
	case Open:
		return []byte{35, op.Arg}, nil
	case Close:
		return []byte{36, op.Arg}, nil
	case Seek:
		return []byte{37, op.Arg}, nil
	case Sleep:
		return []byte{38, op.Arg}, nil
	case Yield:
		return []byte{39, op.Arg}, nil
	case Trap:
		return []byte{40, op.Arg}, nil
	case Halt:
		return []byte{41, op.Arg}, nil
	}
	return json.Marshal(v)
}

func Run() (bool, error) {
	b, err := encode(Job{Name: "ada"})
	return out.Has(b, "ada"), err
}
