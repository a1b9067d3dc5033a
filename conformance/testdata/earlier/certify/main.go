// johanbrandhorst/certify#52: a certificate is cached with gob, with its private key.
//
// Fault: PrivateKey
// Prints: type not registered
// Missed: the key is not followed from one injected interface to the other
package main

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"encoding/gob"
	"fmt"
	"io"
)

type Cache interface {
	Put(name string, cert *tls.Certificate) error
}

type DirCache string

func (DirCache) Put(_ string, cert *tls.Certificate) error {
	return gob.NewEncoder(io.Discard).Encode(cert)
}

type Issuer interface {
	Issue() (*tls.Certificate, error)
}

type vault struct{}

func (vault) Issue() (*tls.Certificate, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	return &tls.Certificate{PrivateKey: key}, err
}

type Certify struct {
	Issuer Issuer
	Cache  Cache
}

func (c *Certify) Renew(name string) error {
	cert, err := c.Issuer.Issue()
	if err != nil {
		return err
	}
	return c.Cache.Put(name, cert)
}

func main() {
	fmt.Println((&Certify{vault{}, DirCache("certs")}).Renew("a"))
}
