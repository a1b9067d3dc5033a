package meant

import (
	"encoding/json"
	"fmt"
)

type fields struct {
	Name   string `json:"name"`
	Kind   string `json:"kind"`
	Secret bool   `json:"-"`
	asNull bool
}

// Marshalers that write the fields as they are but for a special case, and some that do more.
type (
	Flagged    fields
	Defaulted  fields
	Hiding     fields
	Masking    fields
	Blanking   fields
	Stamping   fields
	Preparing  fields
	Renaming   fields
	Changing   fields
	Omitting   fields
	Nesting    fields
	Adding     fields
	Listing    fields
	Describing fields
	Replacing  fields
	Printing   fields
)

func (v *Flagged) MarshalJSON() ([]byte, error) {
	if v.asNull {
		return []byte("null"), nil
	}
	plain := (*fields)(v)
	return json.Marshal(&struct{ *fields }{fields: plain})
}

func (v *Defaulted) MarshalJSON() ([]byte, error) {
	if v.Kind == "" {
		v.Kind = "plain"
	}
	var out = struct {
		Name   string `json:"name"`
		Kind   string `json:"kind"`
		Secret bool   `json:"-"`
	}{Name: v.Name, Kind: v.Kind, Secret: v.Secret}
	data, err := json.Marshal(out)
	return data, err
}

func (v *Hiding) MarshalJSON() ([]byte, error) {
	if v.Secret {
		return []byte("null"), nil
	}
	return json.Marshal((*fields)(v))
}

func (v *Masking) MarshalJSON() ([]byte, error) {
	if v.Kind == "secret" {
		return []byte("null"), nil
	}
	return json.Marshal((*fields)(v))
}

func (v *Blanking) MarshalJSON() ([]byte, error) {
	if v.Kind != "" {
		return []byte("null"), nil
	}
	return json.Marshal((*fields)(v))
}

func (v *Stamping) MarshalJSON() ([]byte, error) {
	v.Kind = "stamped"
	return json.Marshal((*fields)(v))
}

func (v *Preparing) MarshalJSON() ([]byte, error) {
	v.prepare()
	return json.Marshal((*fields)(v))
}

func (v *Renaming) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Name   string `json:"id"`
		Kind   string `json:"kind"`
		Secret bool   `json:"-"`
	}{v.Name, v.Kind, v.Secret})
}

func (v *Changing) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Name   string `json:"name"`
		Kind   string `json:"kind"`
		Secret bool   `json:"-"`
	}{"Mx " + v.Name, v.Kind, v.Secret})
}

func (v *Omitting) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Name   string `json:"name"`
		Kind   string `json:"kind"`
		Secret bool   `json:"-"`
	}{Kind: v.Kind})
}

func (v *Nesting) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		*fields `json:"item"`
	}{(*fields)(v)})
}

func (v *Adding) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		*fields
		Version int
	}{(*fields)(v), 2})
}

func (v *Listing) MarshalJSON() ([]byte, error) {
	return json.Marshal([]string{v.Name, v.Kind})
}

func (v *Describing) MarshalJSON() ([]byte, error) {
	return json.Marshal(describe(v))
}

func (v *Replacing) MarshalJSON() ([]byte, error) {
	return json.Marshal((*fields)(&Replacing{Name: "other"}))
}

func (v *Printing) MarshalJSON() ([]byte, error) {
	return printed((*fields)(v))
}

func (v *Preparing) prepare() { v.Kind = "prepared" }

func describe(v *Describing) string { return v.Name }

func printed(v *fields) ([]byte, error) { return fmt.Appendf(nil, "%q", v.Name), nil }

func ByValue() {
	json.Marshal(Flagged{})
	json.Marshal(Defaulted{})
	json.Marshal(Hiding{})     // want `loses Hiding`
	json.Marshal(Masking{})    // want `loses Masking`
	json.Marshal(Blanking{})   // want `loses Blanking`
	json.Marshal(Stamping{})   // want `loses Stamping`
	json.Marshal(Preparing{})  // want `loses Preparing`
	json.Marshal(Renaming{})   // want `loses Renaming`
	json.Marshal(Changing{})   // want `loses Changing`
	json.Marshal(Omitting{})   // want `loses Omitting`
	json.Marshal(Nesting{})    // want `loses Nesting`
	json.Marshal(Adding{})     // want `loses Adding`
	json.Marshal(Listing{})    // want `loses Listing`
	json.Marshal(Describing{}) // want `loses Describing`
	json.Marshal(Replacing{})  // want `loses Replacing`
	json.Marshal(Printing{})   // want `loses Printing`
}
