package blorb

import (
	"bytes"
	"image/gif"
	"image/png"
	"path/filepath"
	"slices"
	"strings"

	"pag/internal/lang"
)

var (
	errPicture = lang.Text{
		En: "it is not a PNG, JPEG or GIF picture",
		Es: "no es una imagen PNG, JPEG ni GIF",
	}.With()
	errSound = lang.Text{
		En: "it is not an Ogg, AIFF, MOD, MP3 or WAV sound",
		Es: "no es un sonido Ogg, AIFF, MOD, MP3 ni WAV",
	}.With()
	msgBadGIF = lang.Text{En: "the GIF is damaged or too large", Es: "el GIF está dañado o es demasiado grande"}
)

// mostGIFPixels bounds the memory that converting a picture takes.
const mostGIFPixels = 1 << 26

// has reports whether a file has a signature at an offset.
func has(data []byte, offset int, signature string) bool {
	return offset <= len(data) && bytes.HasPrefix(data[offset:], []byte(signature))
}

// Picture makes a resource of a file, whose content tells its format. Interpreters do not read GIF, so its first frame
// becomes a PNG.
func Picture(number int32, data []byte) (Resource, error) {
	var err error
	kind := "PNG "
	switch {
	case has(data, 0, "\x89PNG\r\n\x1a\n"):
	case has(data, 0, "\xff\xd8\xff"):
		kind = "JPEG"
	case has(data, 0, "GIF8"):
		data, err = gifToPNG(data)
	default:
		err = errPicture
	}
	return Resource{"Pict", number, chunk{kind, data}}, err
}

func gifToPNG(data []byte) ([]byte, error) {
	if size, err := gif.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width*size.Height > mostGIFPixels {
		return nil, msgBadGIF.With()
	}
	frame, err := gif.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, msgBadGIF.With()
	}
	var converted bytes.Buffer
	err = png.Encode(&converted, frame)
	return converted.Bytes(), err
}

// Sound makes a resource of a file. The name matters only for tracker music, whose oldest format has no signature.
func Sound(number int32, name string, data []byte) (Resource, error) {
	var c chunk
	switch {
	case has(data, 0, "OggS"):
		c = chunk{"OGGV", data}
	case has(data, 0, "FORM") && has(data, chunkHeaderSize, "AIF"):
		c = chunk{"FORM", data[chunkHeaderSize:]} // an AIFF file is a chunk already
	case has(data, 0, "RIFF") && has(data, chunkHeaderSize, "WAVE"):
		c = chunk{"WAV ", data}
	case slices.Contains([]string{".mod", ".xm", ".s3m", ".it"}, strings.ToLower(filepath.Ext(name))):
		c = chunk{"MOD ", data}
	case has(data, 0, "ID3") || len(data) > 1 && data[0] == 0xFF && data[1]&0xE0 == 0xE0:
		c = chunk{"MP3 ", data}
	default:
		return Resource{}, errSound
	}
	return Resource{"Snd ", number, c}, nil
}
