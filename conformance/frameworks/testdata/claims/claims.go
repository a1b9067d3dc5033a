// Package claims signs tokens with go-jose, and with golang-jwt, which is inferred.
package claims

import (
	"github.com/go-jose/go-jose/v4"
	josejwt "github.com/go-jose/go-jose/v4/jwt"
	"github.com/golang-jwt/jwt/v5"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type claims[T any] struct {
	jwt.RegisteredClaims
	Data T
}

// Run signs claims of each kind.
func Run(t trial.Trial) {
	key, method := make([]byte, 32), jwt.SigningMethodHS256
	t.Got(trial.Second(jwt.NewWithClaims(method, jwt.MapClaims{"k": values.NewJob()}).SignedString(key)))
	t.Got(trial.Second(jwt.NewWithClaims(method, jwt.MapClaims{"k": values.Plain{Name: trial.Secret}}).SignedString(key)))
	t.Got(trial.Second(jwt.NewWithClaims(method, claims[values.Job]{Data: values.NewJob()}).SignedString(key)))
	t.Got(trial.Second(jwt.NewWithClaims(method, &claims[values.Plain]{Data: values.Plain{Name: trial.Secret}}).SignedString(key)))

	signer := trial.Must(jose.NewSigner(jose.SigningKey{Algorithm: jose.HS256, Key: key}, nil))
	encrypter := trial.Must(jose.NewEncrypter(jose.A256GCM, jose.Recipient{Algorithm: jose.DIRECT, Key: key}, new(jose.EncrypterOptions).WithContentType("JWT")))
	t.Got(trial.Second(josejwt.Signed(signer).Claims(values.NewJob()).Serialize()))
	t.Got(trial.Second(josejwt.Signed(signer).Claims(map[string]any{"k": values.NewJob()}).Serialize()))
	t.Got(trial.Second(josejwt.Signed(signer).Claims(josejwt.Claims{Subject: trial.Secret}).Serialize()))
	t.Got(trial.Second(josejwt.SignedAndEncrypted(signer, encrypter).Claims(values.NewJob()).Serialize()))
}
