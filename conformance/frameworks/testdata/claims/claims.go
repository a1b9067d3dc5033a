// Package claims signs tokens with go-jose and jwx, and with golang-jwt, which is inferred.
package claims

import (
	jose3 "github.com/go-jose/go-jose/v3"
	jose3jwt "github.com/go-jose/go-jose/v3/jwt"
	"github.com/go-jose/go-jose/v4"
	josejwt "github.com/go-jose/go-jose/v4/jwt"
	"github.com/golang-jwt/jwt/v5"
	jwx "github.com/lestrrat-go/jwx/v2/jwt"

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

	signer3 := trial.Must(jose3.NewSigner(jose3.SigningKey{Algorithm: jose3.HS256, Key: key}, nil))
	t.Got(trial.Second(jose3jwt.Signed(signer3).Claims(values.NewJob()).CompactSerialize()))
	t.Got(trial.Second(jose3jwt.Signed(signer3).Claims(values.Plain{}).CompactSerialize()))

	t.Got(serialized(func(token jwx.Token) error { return token.Set("k", values.NewJob()) }))
	t.Got(serialized(func(token jwx.Token) error { return token.Set("k", values.Plain{}) }))
	t.Got(trial.Second(jwx.NewSerializer().Serialize(trial.Must(jwx.NewBuilder().Claim("k", values.NewJob()).Build()))))
}

func serialized(fill func(jwx.Token) error) error {
	token := jwx.New()
	trial.Check(fill(token))
	return trial.Second(jwx.NewSerializer().Serialize(token))
}
