package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

func gin() Library {
	const (
		pkg = "github.com/gin-gonic/gin"
		// What came with two releases. The second also changed the YAML library.
		newIn110, newIn111 = "Context.ShouldBindBodyWithJSON", "Context.AbortWithStatusPureJSON"
	)
	context := func(id codec.ID, param int, names ...string) []Row {
		return rows(pkg, id, methodsOf(at(param, names...), "Context")...)
	}
	return Library{
		Rows: slices.Concat(
			context(codec.JSON, 1, "JSON", "IndentedJSON", "SecureJSON", "JSONP", "AsciiJSON", "PureJSON",
				"AbortWithStatusJSON", "AbortWithStatusPureJSON"),
			context(codec.XML, 1, "XML"),
			context(codec.PelletierTOML, 1, "TOML"),
			context(codec.BSON, 1, "BSON"),
			[]Row{
				{Package: pkg, Name: "Context.YAML", Param: 1, Codec: codec.YAML, Since: newIn110, Before: newIn111},
				{Package: pkg, Name: "Context.YAML", Param: 1, Codec: codec.GoccyYAML, Since: newIn111},
			},
			context(codec.JSONDecode, 0, "BindJSON", "ShouldBindJSON", "ShouldBindBodyWithJSON"),
			context(codec.XMLDecode, 0, "BindXML", "ShouldBindXML", "ShouldBindBodyWithXML"),
			context(codec.Bind, 0, "Bind", "ShouldBind", "BindQuery", "ShouldBindQuery", "BindHeader", "ShouldBindHeader", "BindUri", "ShouldBindUri",
				"BindYAML", "ShouldBindYAML", "ShouldBindBodyWithYAML", "BindTOML", "ShouldBindTOML", "ShouldBindBodyWithTOML"),
			context(codec.Bind, 0, "BindWith", "MustBindWith", "ShouldBindWith", "ShouldBindBodyWith"),
			// Inference would count every format, and not only those that are offered.
			[]Row{{Package: pkg, Name: "Context.Negotiate", Param: 1, Codec: codec.JSON, Part: Nothing}},
		),
		Switches: silencing([]string{pkg}, pkg+"/codec/json", "API"),
	}
}

func echo() Library {
	const v4, v5 = "github.com/labstack/echo/v4", "github.com/labstack/echo/v5"
	lib := Library{Modelled: []string{v4, v5}, Switches: silencers(v5, "Config.JSONSerializer")}
	for _, pkg := range lib.Modelled {
		lib.Rows = slices.Concat(lib.Rows,
			rows(pkg, codec.JSON, entry{"Context.JSON", 1}, entry{"Context.JSONPretty", 1}, entry{"Context.JSONP", 2}),
			rows(pkg, codec.XML, at(1, "Context.XML", "Context.XMLPretty")...),
			rows(pkg, codec.Bind, entry{"Context.Bind", 0}))
		lib.Switches = append(lib.Switches, silencers(pkg, "Echo.JSONSerializer")...)
	}
	return lib
}

// fiber leaves out MessagePack and CBOR, for which it has no encoder until the user installs one.
func fiber() Library {
	const v2, v3 = "github.com/gofiber/fiber/v2", "github.com/gofiber/fiber/v3"
	responses := []string{"Ctx", "Res", "DefaultRes"}
	return Library{
		Modelled: []string{v2, v3},
		Rows: slices.Concat(
			rows(v2, codec.JSON, at(0, "Ctx.JSON", "Ctx.JSONP", "Agent.JSON")...),
			rows(v2, codec.XML, at(0, "Ctx.XML", "Agent.XML")...),
			rows(v2, codec.Bind, at(0, "Ctx.BodyParser", "Ctx.QueryParser")...),
			rows(v3, codec.JSON, methodsOf(at(0, "JSON", "JSONP"), responses...)...),
			rows(v3, codec.XML, methodsOf(at(0, "XML"), responses...)...),
			rows(v3, codec.JSONDecode, entry{"Bind.JSON", 0}),
			rows(v3, codec.XMLDecode, entry{"Bind.XML", 0}),
			rows(v3, codec.Bind, at(0, "Bind.Body", "Bind.Query")...),
		),
		Switches: slices.Concat(
			silencers(v2, "Config.JSONEncoder", "Config.XMLEncoder", "Client.JSONEncoder", "Agent.JSONEncoder"),
			silencers(v3, "Config.JSONEncoder", "Config.XMLEncoder", "Config.JSONDecoder", "Config.XMLDecoder"),
		),
	}
}

// hertz is taken to use encoding/json, though on most machines it uses sonic in its compatible mode.
func hertz() Library {
	const pkg = "github.com/cloudwego/hertz/pkg/app"
	return Library{
		Modelled: []string{pkg},
		Rows: append(
			rows(pkg, codec.JSON, methodsOf(at(1, "JSON", "PureJSON", "IndentedJSON", "AbortWithStatusJSON"), "RequestContext")...),
			rows(pkg, codec.XML, entry{"RequestContext.XML", 1})...),
		Switches: silencing([]string{pkg}, pkg+"/server/render", "ResetJSONMarshal"),
	}
}

// chi lists the calls that walk a payload by reflection before they respond. The rest of the package is inferred.
func chi() Library {
	const pkg = "github.com/go-chi/render"
	return Library{Rows: []Row{
		{Package: pkg, Name: "Render", Param: 2, Codec: codec.Negotiated, Variable: "Respond"},
		{Package: pkg, Name: "RenderList", Param: 2, Part: Elements, Codec: codec.Negotiated, Variable: "Respond"},
	}}
}

// restful lists the calls for which the request picks the format. Those that name one are inferred.
func restful() Library {
	const pkg = "github.com/emicklei/go-restful/v3"
	return Library{
		Rows: append(
			rows(pkg, codec.Negotiated, entry{"Response.WriteEntity", 0}, entry{"Response.WriteHeaderAndEntity", 1}),
			rows(pkg, codec.Bind, entry{"Request.ReadEntity", 0})...),
		Switches: silencers(pkg, "RegisterEntityAccessor"),
	}
}

func resty() Library {
	const v2, v3 = "github.com/go-resty/resty/v2", "resty.dev/v3"
	return Library{
		Modelled: []string{v2, v3},
		Rows:     append(rows(v2, codec.Resty, entry{"Request.SetBody", 0}), rows(v3, codec.Resty, entry{"Request.SetBody", 0})...),
		Switches: append(
			silencers(v2, "Client.SetJSONMarshaler", "Client.JSONMarshal", "Client.SetXMLMarshaler", "Client.XMLMarshal"),
			silencers(v3, "Client.AddContentTypeEncoder")...),
	}
}

// sessions models none of its packages in full, so that the types they register with gob are seen.
func sessions() Library {
	const (
		gorilla = "github.com/gorilla/sessions"
		cookie  = "github.com/gorilla/securecookie"
		scs     = "github.com/alexedwards/scs/v2"
	)
	return Library{
		Rows: slices.Concat(
			rows(gorilla, codec.Gob, entry{"Session.Values", 0}),
			inMode(codec.GobInInterface, rows(gorilla, codec.Gob, entry{"Session.AddFlash", 0})),
			rows(cookie, codec.Gob, entry{"SecureCookie.Encode", 1}),
			rows(cookie, codec.GobDecode, entry{"SecureCookie.Decode", 2}),
			inMode(codec.GobInInterface, rows(scs, codec.Gob, entry{"SessionManager.Put", 2})),
		),
		Switches: slices.Concat(
			silencing([]string{gorilla, cookie}, cookie, "SecureCookie.SetSerializer"),
			// Only a store of the user's own makes a session itself.
			silencers(gorilla, "NewSession"),
			silencers(scs, "SessionManager.Codec"),
		),
	}
}
