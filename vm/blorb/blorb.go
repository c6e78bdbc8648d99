// Package blorb packs a Glulx story with its pictures, sounds and bibliographic record, as the Blorb specification and
// the Treaty of Babel describe.
package blorb

import (
	"encoding/binary"
	"math"

	"pag/internal/lang"
)

// ErrTooLarge refuses a Blorb whose length would not fit in its header.
var ErrTooLarge = lang.Text{
	En: "the story and its media are larger than a Blorb's limit of 2 GB",
	Es: "el juego y sus medios superan el límite de 2 GB de un Blorb",
}.With()

// Resource is a picture or a sound, in a format that a Blorb can hold. [Picture] and [Sound] make one.
type Resource struct {
	usage  string
	number int32
	chunk
}

// chunk is a piece of an IFF file.
type chunk struct {
	kind string
	data []byte
}

const (
	chunkHeaderSize = 8
	indexEntrySize  = 12
)

// size includes the header, and the byte that pads an odd length.
func (c chunk) size() int { return chunkHeaderSize + len(c.data) + len(c.data)%2 }

func (c chunk) appendTo(file []byte) []byte {
	file = append(appendNumber(append(file, c.kind...), len(c.data)), c.data...)
	return append(file, make([]byte, len(c.data)%2)...)
}

func appendNumber(data []byte, number int) []byte {
	return binary.BigEndian.AppendUint32(data, uint32(number))
}

// Pack returns a Blorb file.
func Pack(story []byte, media []Resource, record Record) ([]byte, error) {
	const formType = "IFRS"
	resources := append([]Resource{{"Exec", 0, chunk{"GLUL", story}}}, media...)
	index := appendNumber(nil, len(resources))
	offset := chunkHeaderSize + len(formType) + chunkHeaderSize + len(index) + indexEntrySize*len(resources)
	for _, resource := range resources {
		index = appendNumber(appendNumber(append(index, resource.usage...), int(resource.number)), offset)
		offset += resource.size()
	}
	metadata := chunk{"IFmd", record.iFiction()}
	size := offset + metadata.size()
	if size > math.MaxInt32 {
		return nil, ErrTooLarge
	}

	file := append(make([]byte, 0, size), "FORM"...)
	file = append(appendNumber(file, size-chunkHeaderSize), formType...)
	file = chunk{"RIdx", index}.appendTo(file)
	for _, resource := range resources {
		file = resource.appendTo(file)
	}
	return metadata.appendTo(file), nil
}
