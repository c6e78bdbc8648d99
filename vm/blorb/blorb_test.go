package blorb

import (
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"image"
	"image/color/palette"
	"image/gif"
	"image/png"
	"regexp"
	"strings"
	"testing"
)

func number(data []byte, offset int) int { return int(binary.BigEndian.Uint32(data[offset:])) }

func TestPack(t *testing.T) {
	const aiff = "FORM\x00\x00\x00\x05AIFFx"
	picture, _ := Picture(256, []byte("\xff\xd8\xff"))
	sound, _ := Sound(3, "bell.aif", []byte(aiff))
	file, err := Pack([]byte("Glul"), []Resource{picture, sound}, Record{"ABCD-1234", " Tom &\t\"Jo\" <3\x1b", ""})
	if err != nil || !has(file, 0, "FORM") || number(file, 4) != len(file)-8 || !has(file, 8, "IFRSRIdx") {
		t.Fatalf("%v: the file starts %q", err, file[:16])
	}
	chunks := map[int]string{}
	var last string
	for offset := 12; offset < len(file); offset += len(last) + len(last)%2 {
		last = string(file[offset : offset+8+number(file, offset+4)])
		chunks[offset] = last
	}
	for i, want := range [][2]string{
		{"Exec\x00\x00\x00\x00", "GLUL\x00\x00\x00\x04Glul"},
		{"Pict\x00\x00\x01\x00", "JPEG\x00\x00\x00\x03\xff\xd8\xff"},
		{"Snd \x00\x00\x00\x03", aiff},
	} {
		entry := file[24+12*i:]
		if got := [2]string{string(entry[:8]), chunks[number(entry, 8)]}; got != want || number(file, 20) != 3 {
			t.Errorf("resource %d is %q, want %q", i, got, want)
		}
	}

	var record struct {
		IFID   string `xml:"story>identification>ifid"`
		Author string `xml:"story>bibliographic>author"`
	}
	err = xml.Unmarshal([]byte(last[8:]), &record)
	if err != nil || last[:4] != "IFmd" || record.IFID != "ABCD-1234" || record.Author != "Anonymous" ||
		!strings.Contains(last, `<title>Tom &amp; "Jo" &lt;3</title>`) {
		t.Errorf("%v: the record is %s", err, last)
	}
}

func TestFormatsAreToldByContent(t *testing.T) {
	for data, want := range map[string]string{
		"OggS": "OGGV", "RIFF....WAVE": "WAV ", "ID3": "MP3 ", "\xff\xfb": "MP3 ", "FORM": "", "": "", "<svg/>": "",
	} {
		if sound, err := Sound(1, "sound.ogg", []byte(data)); sound.kind != want || (err != nil) != (want == "") {
			t.Errorf("the sound %q is a %q, with the error %v", data, sound.kind, err)
		}
		if _, err := Picture(1, []byte(data)); err == nil {
			t.Errorf("%q was taken for a picture", data)
		}
	}
	if sound, _ := Sound(1, "tune.MOD", []byte("any title")); sound.kind != "MOD " {
		t.Errorf("tracker music is a %q", sound.kind)
	}
}

func TestAGIFBecomesAPNG(t *testing.T) {
	var data bytes.Buffer
	if err := gif.Encode(&data, image.NewPaletted(image.Rect(0, 0, 3, 2), palette.Plan9), nil); err != nil {
		t.Fatal(err)
	}
	picture, err := Picture(1, data.Bytes())
	size, _ := png.DecodeConfig(bytes.NewReader(picture.data))
	if err != nil || picture.kind != "PNG " || size.Width != 3 {
		t.Errorf("%v: the picture is a %q, %d wide", err, picture.kind, size.Width)
	}
	if _, err := Picture(1, data.Bytes()[:data.Len()-8]); err == nil {
		t.Error("a damaged GIF was taken")
	}
}

func TestIFIDs(t *testing.T) {
	id := NewIFID("Cave", 7)
	if !regexp.MustCompile(`^\w{8}-\w{4}-5\w{3}-[89AB]\w{3}-\w{12}$`).MatchString(id) || !IsIFID(id) {
		t.Errorf("%s is not a version 5 UUID in capitals", id)
	}
	// Published stories rely on this never changing.
	if want := "FB02135C-2010-5C5D-8BB7-15B356E025C4"; id != want || NewIFID("cave", 7) != want {
		t.Errorf("the IFID is %s, want %s", id, want)
	}
	if id == NewIFID("Cave", 8) || id == NewIFID("Cove", 7) {
		t.Error("two stories share an IFID")
	}
}
