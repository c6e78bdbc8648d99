package blorb

import (
	"cmp"
	"crypto/sha1"
	"fmt"
	"strings"
	"unicode"
)

// Record is what the Treaty of Babel requires to be said of a story.
type Record struct{ IFID, Title, Author string }

// IsIFID reports whether a text has the form of an IFID.
func IsIFID(text string) bool {
	const shortest, longest = 8, 63
	return len(text) >= shortest && len(text) <= longest &&
		strings.Trim(text, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-") == ""
}

const brandStart, brandEnd = "UUID://", "//"

// Brand returns an IFID as it is written inside a story, where catalogues look for it.
func Brand(ifid string) string { return brandStart + ifid + brandEnd }

// FindIFID returns the IFID of the first [Brand] in a text, or "" if there is none.
func FindIFID(text string) string {
	for _, rest := range strings.Split(text, brandStart)[1:] {
		if ifid, _, ended := strings.Cut(rest, brandEnd); ended && IsIFID(strings.ToUpper(ifid)) {
			return strings.ToUpper(ifid)
		}
	}
	return ""
}

// ifidNamespace keeps pag's IFIDs apart from other UUIDs that are made from names. It must never change.
const ifidNamespace = "\x6d\x0b\x53\xe2\x91\x7c\x4f\x35\xa4\x18\xc7\x5e\x20\xd9\x8b\x46"

// NewIFID returns the IFID of a story with a name and a number that tells it from others of that name. It is a
// version 5 UUID, so the same story always gets the same one.
func NewIFID(name string, identity uint32) string {
	id := sha1.Sum(fmt.Appendf(nil, "%s%08x/%s", ifidNamespace, identity, strings.ToLower(name)))
	id[6], id[8] = id[6]&0x0F|0x50, id[8]&0x3F|0x80
	return fmt.Sprintf("%X-%X-%X-%X-%X", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])
}

const iFictionTemplate = `<?xml version="1.0" encoding="UTF-8"?>
<ifindex version="1.0" xmlns="http://babel.ifarchive.org/protocol/iFiction/">
  <story>
    <identification>
      <ifid>%s</ifid>
      <format>glulx</format>
    </identification>
    <bibliographic>
      <title>%s</title>
      <author>%s</author>
    </bibliographic>
  </story>
</ifindex>
`

// iFiction returns the record as XML. The defaults are the Treaty's.
func (r Record) iFiction() []byte {
	return fmt.Appendf(nil, iFictionTemplate,
		r.IFID, cmp.Or(textual(r.Title), "An Interactive Fiction"), cmp.Or(textual(r.Author), "Anonymous"))
}

// The Treaty allows these escapes and no others, so encoding/xml, which escapes quotes too, will not do.
var escapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// textual returns a value as the Treaty wants it: printable words with single spaces between them.
func textual(value string) string {
	isGap := func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }
	words := strings.FieldsFunc(strings.ToValidUTF8(value, " "), isGap)
	return escapes.Replace(strings.Join(words, " "))
}
