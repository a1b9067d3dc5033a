package shipping

import "cases/layered/namedinterface/message"

type Sender interface {
	Send(*message.Envelope) error
}

type Packed struct{ Parcel string }

func (Packed) Kind() string    { return "packed" }
func (p Packed) Key() string   { return p.Parcel }
func (Packed) Validate() error { return nil }

type Dispatched struct {
	Parcel  string
	Confirm chan bool
}

func (Dispatched) Kind() string    { return "dispatched" }
func (d Dispatched) Key() string   { return d.Parcel }
func (Dispatched) Validate() error { return nil }

type Service struct{ sender Sender }

func NewService(sender Sender) *Service { return &Service{sender: sender} }

func (s *Service) Pack(parcel string) error {
	e, err := message.New(Packed{Parcel: parcel})
	if err != nil {
		return err
	}
	return s.sender.Send(e)
}

func (s *Service) Dispatch(parcel string) error {
	e, err := message.New(Dispatched{Parcel: parcel, Confirm: make(chan bool, 1)})
	if err != nil {
		return err
	}
	return s.sender.Send(e)
}
