package lib

type Dialer interface{ Dial() error }

type tcp struct{ OnClose func() }

func (*tcp) Dial() error { return nil }

func NewDialer() Dialer { return &tcp{} }

type Target struct {
	Via      Dialer
	Optional Dialer
}

func NewTarget() *Target { return &Target{Via: NewDialer()} }

type Route struct{ Via Dialer }

func (r *Route) Use(d Dialer) { r.Via = d }

type Mixed struct{ Via Dialer }

func NewMixed() Mixed { return Mixed{&tcp{}} }

type Open struct{ Via Dialer }

var Plugins map[string]Dialer

func NewOpen() []Open { return []Open{{&tcp{}}, {Plugins["x"]}} }

type Envelope struct{ Body any }

func Wake() Envelope { return Envelope{func() {}} }

type Filled struct{ Via Dialer }

func NewFilled(fill func(*Dialer)) *Filled {
	f := &Filled{Via: &tcp{}}
	fill(&f.Via)
	return f
}
