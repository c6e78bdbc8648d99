package web

import (
	"net/http"
	"net/url"
	"strings"

	"pag/internal/lang"
)

var msgForeign = lang.Text{
	En: "pag answers only its own page. Type or paste the address that it printed into the address bar.",
	Es: "pag solo responde a su propia página. Escribe o pega en la barra de direcciones la dirección que mostró.",
}

const (
	// pagePolicy lets the page use its own files and nothing else. With Trusted Types on and no policy to make them,
	// the browser refuses to turn any string into markup or script.
	pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; " +
		"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
		"require-trusted-types-for 'script'; trusted-types 'none'"
	// mediaPolicy keeps a game's SVG picture inert, even when it is opened in a tab of its own.
	mediaPolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'; sandbox"
)

// guard refuses the requests that another site could have caused, and gives every response its safety headers.
func guard(next http.Handler, language lang.Language) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", pagePolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("Cache-Control", "no-store") // tomorrow this address may be another game's
		if !isLoopback(r.Host) || !isFromOwnPage(r) {
			http.Error(w, msgForeign.In(language), http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// isLoopback reports whether a Host header names this computer. Any other name that leads here is another site's,
// pointed at this address to pass for the same origin. The port may be any, as a tunnel changes it.
func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return name == "127.0.0.1" || name == "::1" || strings.EqualFold(name, "localhost")
}

// isFromOwnPage reports whether a request comes from the page, the address bar, or a program that is no browser.
func isFromOwnPage(r *http.Request) bool {
	site, origin := r.Header.Get("Sec-Fetch-Site"), r.Header.Get("Origin")
	return (site == "" || site == "same-origin" || site == "none") &&
		(origin == "" || strings.EqualFold(origin, "http://"+r.Host))
}
