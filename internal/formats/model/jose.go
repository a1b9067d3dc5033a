package model

import "github.com/serialvet/serialvet/internal/formats/codec"

// jose lists the claims of go-jose, which has a copy of encoding/json of its own.
func jose() Library {
	const pkg = "github.com/go-jose/go-jose/v4/jwt"
	return Library{Rows: rows(pkg, codec.JSON, at(0, "Builder.Claims", "NestedBuilder.Claims")...)}
}

func jwx() Library {
	return Library{Rows: rows("github.com/lestrrat-go/jwx/v2/jwt", codec.JSON, at(1, "Token.Set", "Builder.Claim")...)}
}
