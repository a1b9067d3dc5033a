// Package relay calls through slots that it fills only with types whose methods do nothing.
package relay

type Job struct{ Done chan int }

type Outlet interface{ Emit(v any) }

type Mute struct{}

func (Mute) Emit(any) {}

// A Relay's outlets are copied from another slot, so its call has to be passed on to that.
type Relay struct{ outlets []Outlet }

type Registry struct{ outlets []Outlet }

var (
	relay    Relay
	registry Registry
)

func Register(o Outlet) { registry.outlets = append(registry.outlets, o) }

func Start() {
	Register(Mute{})
	relay.outlets = append(relay.outlets, registry.outlets...)
}

func Run() {
	for _, o := range relay.outlets {
		o.Emit(Job{})
	}
}

type Printer interface{ Print(v any) }

var printer Printer

func SetPrinter(p Printer) { printer = p }

func Print() { printer.Print(Job{}) }

type Writer interface{ Compose(v any) }

var open func() Writer

func SetOpen(f func() Writer) { open = f }

func Compose() { open().Compose(Job{}) }

type Filer interface{ File(v any) }

var filer Filer

func SetFiler(f Filer) { filer = f }

func File() { filer.File(Job{}) }

type Stamper interface{ Stamp(v any) }

var Chosen Stamper

// The slots below get what another slot's content returns, in ways that never convert a named type to the interface.

type Sealer interface{ Seal(v any) }

var (
	newSealer func() Sealer
	sealer    Sealer
)

func SetNewSealer(f func() Sealer) { newSealer = f }

func Seal() { sealer.Seal(Job{}) }

type Folder interface{ Fold(v any) }

type Mill interface{ NewFolder() any }

var (
	mill   Mill
	folder Folder
)

func SetMill(m Mill) { mill = m }

func Fold() { folder.Fold(Job{}) }

func Prepare() { sealer, folder = newSealer(), mill.NewFolder().(Folder) }
