package vm_test

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pag/engine/ir"
	"pag/internal/testenv"
	"pag/vm"
	"pag/vm/blorb"
)

// withMedia packs a game with a 200×100 picture for location 0, a 20×20 picture 7, and sounds 1 and 9.
func withMedia(c trial) []byte {
	picture := func(number int32, width, height int) blorb.Resource {
		var data bytes.Buffer
		_ = png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))) // a buffer cannot fail
		return must(blorb.Picture(number, data.Bytes()))
	}
	sound := func(number int32) blorb.Resource { return must(blorb.Sound(number, "", []byte("OggS."))) }
	c.game.Presentation.Sounds = []ir.Resource{{Number: 1}, {Number: 9}}
	media := []blorb.Resource{picture(0, 200, 100), picture(7, 20, 20), sound(1), sound(9)}
	return must(blorb.Pack(vm.Story(c.game, c.exportOptions()), media, blorb.Record{IFID: "TEST-TEST"}))
}

func (p *terp) wantPictures(want ...drawing) {
	p.t.Helper()
	var got []drawing
	for _, window := range p.Content {
		got = append(got, window.Draw...)
	}
	got = slices.DeleteFunc(got, func(d drawing) bool { return d.Special != "image" })
	if diff := cmp.Diff(want, got); diff != "" {
		p.t.Fatalf("after %q the pictures differ:\n%s", p.text(), diff)
	}
}

func picture(number int, x, y, width, height float64) drawing {
	return drawing{Special: "image", Image: number, X: x, Y: y, Width: width, Height: height}
}

var pictureGame = sceGame{superglus: true, processes: `ONE _ PICTUREAT 10 20 7
 DONE
TWO _ STRETCH 1
 DONE
THREE _ PAPER 2
 DONE
FOUR _ GRAPHIC 1
 PICTURE 7
 DONE
FIVE _ WINSPLIT 25
 PICTURE 7
 DONE
SIX _ TEXTPIC 7 5
 DONE`}

func TestPictures(t *testing.T) {
	p := start(t, withMedia(trial{game: pictureGame.load(t)}), setup{support: []string{"graphics", "graphicswin"}})
	p.wantPictures(picture(0, 100, 0, 600, 300))
	p.line("one")
	p.wantPictures(picture(7, 130, 60, 60, 60))
	p.send(event{Type: "arrange", Metrics: map[string]int{"width": 400, "height": 600}})
	p.wantPictures(picture(0, 0, 50, 400, 200), picture(7, 20, 90, 40, 40))
	p.line("two")
	p.wantPictures(picture(0, 0, 0, 400, 300), picture(7, 20, 60, 40, 60))

	p.line("three")
	if !slices.ContainsFunc(p.Content, func(c content) bool {
		return slices.ContainsFunc(c.Draw, func(d drawing) bool { return d.Color == "#FF0000" })
	}) {
		t.Errorf("the paper did not turn red: %+v", p.Content)
	}
	if p.line("four"); len(p.Windows) != 1 {
		t.Errorf("with pictures off the windows are %+v", p.Windows)
	}
	p.line("five")
	p.wantPictures(picture(7, 0, 0, 400, 150))
	if p.line("six"); !slices.Contains(p.spans(), span{Special: "image", Alignment: "marginright"}) {
		t.Errorf("there is no picture in %+v", p.spans())
	}
	if p.line("north"); len(p.Windows) != 1 {
		t.Errorf("where there is no picture the windows are %+v", p.Windows)
	}
}

func TestATextOnlyInterpreterPlaysAGameWithMedia(t *testing.T) {
	c := trial{game: pictureGame.load(t), input: lines("one; two; three; four; five; six; north"), saves: files{}}
	wantText(t, start(t, withMedia(c), setup{}).follow(must(c.record())), "Yard.", "Shed.")
}

func (p *terp) wantSounds(want ...string) {
	p.t.Helper()
	var got []string
	for _, channel := range p.SChannels {
		for _, op := range channel.Ops {
			if op.Op != "stop" || len(channel.Ops) == 1 {
				got = append(got, op.String())
			}
		}
	}
	if !slices.Equal(got, want) {
		p.t.Fatalf("after %q the sounds are %q, not %q", p.text(), got, want)
	}
}

func TestSounds(t *testing.T) {
	game := sceGame{superglus: true, processes: `ONE _ BEEP 9 3 2
 DONE
TWO _ ISSOUND 3
 MES 1
TWO _ ISMUSIC
 MES 0
THREE _ VOLUME 3 32768
 DONE
FOUR _ SILENCE 3
 DONE
FIVE _ SOUND 1
 DONE`}
	p := start(t, withMedia(trial{game: game.load(t)}), setup{support: []string{"sounds"}})
	p.line("north")
	p.wantSounds("play for ever")
	p.line("one")
	p.wantSounds("play 2 times")
	wantText(t, p.line("two"), "two\nloudplain<8>")
	p.send(event{Type: "sound", Sound: 9, Notify: 4})
	wantText(t, p.line("two"), "two\nplain<8>")
	p.line("three")
	p.wantSounds("volume 0.5")
	p.line("one")
	p.line("four")
	p.wantSounds("stop")
	p.line("five")
	p.line("one")
	wantText(t, p.line("two"), "two\nplain<8>")
}

func TestStyles(t *testing.T) {
	game := sceGame{superglus: true, settings: "$FOREGROUND_5=123456\n$ITALIC_5=On",
		processes: "ONE _ CHARSET 5\n MES 1\n CHARSET 99\n MES 0\n DONE"}
	p := trial{game: game.load(t)}.start(t)
	if look := p.Windows[0].Styles[".Style_alert"]; look.Color != "#123456" || look.FontStyle != "italic" {
		t.Errorf("style 5 looks like %+v", look)
	}
	p.line("one")
	spans := p.spans()
	if at := slices.Index(spans, span{Style: "alert", Text: "loud"}); at < 0 || spans[at+1].Style != "normal" {
		t.Errorf("the styles are %+v", spans)
	}
}

func TestTranscript(t *testing.T) {
	game := sceGame{processes: "ONE _ TRANSCRIPT 1\n DONE\nTWO _ TRANSCRIPT 0\n DONE"}
	p := trial{game: game.load(t)}.start(t)
	p.line("one")
	p.answer("file", "log")
	for _, line := range []string{"one", "get caña ♪", "two", "north"} {
		p.line(line)
	}
	text := testenv.ReadFile(t, filepath.Join(p.folder, "log.txt"))
	if wantText(t, text, "get caña ♪\n", "<36>", "two"); bytes.Contains([]byte(text), []byte("Shed")) {
		t.Errorf("the transcript went on after it was closed:\n%s", text)
	}
}

func TestThePlayerCanKeepATranscriptOfAnyGame(t *testing.T) {
	p := trial{game: sceGame{}.load(t)}.start(t)
	p.line("/transcript")
	wantText(t, p.answer("file", ""), "No transcript")
	p.line("/transcript")
	wantText(t, p.answer("file", "log"), "Writing a transcript")
	p.line("north")
	wantText(t, p.line("/transcript"), "No transcript")
	wantText(t, testenv.ReadFile(t, filepath.Join(p.folder, "log.txt")), "north\n", "Shed.")
}
