// anthdm/projectx#3: a transaction has a public key, whose curve is registered.
//
// Fault: Curve
// Prints: no exported fields
package main

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/gob"
	"fmt"
	"io"
)

type PublicKey struct{ Key *ecdsa.PublicKey }

type Transaction struct {
	Data []byte
	From PublicKey
}

type Encoder[T any] interface{ Encode(T) error }

type GobTxEncoder struct{ w io.Writer }

func NewGobTxEncoder(w io.Writer) *GobTxEncoder {
	gob.Register(elliptic.P256())
	return &GobTxEncoder{w}
}

func (e *GobTxEncoder) Encode(tx *Transaction) error { return gob.NewEncoder(e.w).Encode(tx) }

func (tx *Transaction) Sign(key *ecdsa.PrivateKey) { tx.From = PublicKey{&key.PublicKey} }

func (tx *Transaction) Encode(enc Encoder[*Transaction]) error { return enc.Encode(tx) }

func main() {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		panic(err)
	}
	tx := &Transaction{Data: []byte("foo")}
	tx.Sign(key)
	fmt.Println(tx.Encode(NewGobTxEncoder(io.Discard)))
}
