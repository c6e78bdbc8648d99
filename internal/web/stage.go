package web

import (
	"cmp"
	"slices"

	"pag/engine"
	"pag/engine/ir"
)

const (
	noPicture  = ir.None
	fullVolume = 1 << 16
	// mostPercent is the largest share that pictures get, so that the text can always be seen.
	mostPercent = 80
	// mostOverlays is how many pictures may lie over the current one. Past that, the lowest goes.
	mostOverlays = 256
)

// scene is what a game has set up: the picture area, the style and the sound channels. Copies are independent.
type scene struct {
	picture  int32
	overlays []overlay
	// percent is negative until the game sets it, and so is paper.
	percent, paper int32
	// style is that of the text to come.
	style     int32
	stretched bool
	channels  [ir.NumChannels]channel

	picturesOff, soundOff bool
}

// overlay is a picture drawn over the current one.
type overlay struct{ picture, x, y int32 }

type channel struct {
	// serial tells one playing of a sound from another. It is 0 for silence.
	serial int
	// times is 0 for a sound that repeats for ever.
	sound, times, volume int32
}

func newScene() scene {
	s := scene{picture: noPicture, percent: -1, paper: -1}
	for i := range s.channels {
		s.channels[i].volume = fullVolume
	}
	return s
}

// stage obeys the events about pictures, styles and sound.
type stage struct {
	scene
	serials int
	// past has the scene as it was at the end of each turn, because a silent replay brings no events.
	past map[int]scene
}

func (s *stage) obey(event engine.Event, game *edition) {
	switch event.Kind {
	case ir.EventNewGame:
		s.scene = newScene()
	case ir.EventStyle:
		if s.style = event.A; s.style < 0 || s.style >= ir.NumStyles {
			s.style = 0
		}
	case ir.EventPicture:
		if !s.picturesOff {
			s.picture, s.overlays = event.A, nil
		}
	case ir.EventPictureAt:
		if game.pictureURL(s.picture) != "" && game.pictureURL(event.A) != "" {
			added := overlay{event.A, event.B, event.C}
			others := slices.DeleteFunc(slices.Clone(s.overlays), func(old overlay) bool { return old == added })
			s.overlays = appendBounded(others, added, mostOverlays)
		}
	case ir.EventGraphics:
		if s.picturesOff = event.A == 0; s.picturesOff {
			s.picture, s.overlays = noPicture, nil
		}
	case ir.EventStretch:
		s.stretched = event.A != 0
	case ir.EventSplit:
		s.percent = max(event.A, 0)
	case ir.EventPaper:
		s.paper = event.A
	case ir.EventSound:
		s.soundOff = event.A == 0
	case ir.EventPlay:
		c := s.channel(event.B)
		if c.serial = 0; !s.soundOff && game.soundURL(event.A) != "" {
			s.serials++
			c.serial, c.sound, c.times = s.serials, event.A, max(event.C, 0)
		}
	case ir.EventSilence:
		s.channel(event.A).serial = 0
	case ir.EventVolume:
		s.channel(event.A).volume = min(max(event.B, 0), fullVolume)
	}
}

// channel returns the channel with a number. If there is none, it is a silent one that nobody hears of again.
func (s *scene) channel(number int32) *channel {
	if number < 0 || number >= ir.NumChannels {
		return &channel{}
	}
	return &s.channels[number]
}

// silence stops the channels that a test picks.
func (s *scene) silence(picks func(channel) bool) {
	for i, c := range s.channels {
		if picks(c) {
			s.channels[i].serial = 0
		}
	}
}

// recall brings back the scene at the end of a turn, with its loops but not its effects.
func (s *stage) recall(turn int) {
	if past, known := s.past[turn]; known {
		s.scene = past
		s.silence(func(c channel) bool { return c.times > 0 })
	}
}

// picturePanel is the picture area as a page draws it. The area is closed if URL is empty.
type picturePanel struct {
	URL       string          `json:"url"`
	Overlays  []placedPicture `json:"overlays,omitempty"`
	Side      string          `json:"side"`
	Percent   int32           `json:"percent"`
	Paper     int32           `json:"paper"`
	Stretched bool            `json:"stretched"`
}

type placedPicture struct {
	URL string `json:"url"`
	X   int32  `json:"x"`
	Y   int32  `json:"y"`
}

func (s *scene) picturePanel(game *edition) picturePanel {
	const usualPercent = 50
	sides := [...]string{ir.Top: "top", ir.Bottom: "bottom", ir.Left: "left", ir.Right: "right"}
	wishes, percent := game.program.Game.Presentation, s.percent
	if percent < 0 {
		percent = cmp.Or(wishes.PicturePercent, usualPercent)
	}
	panel := picturePanel{
		URL: game.pictureURL(s.picture), Side: sides[wishes.PictureSide], Percent: min(percent, mostPercent),
		Paper: s.paper, Stretched: s.stretched,
	}
	for _, o := range s.overlays {
		panel.Overlays = append(panel.Overlays, placedPicture{game.pictureURL(o.picture), o.x, o.y})
	}
	return panel
}

// playingSound is a sound that a page should be playing.
type playingSound struct {
	Serial int     `json:"serial"`
	URL    string  `json:"url"`
	Times  int32   `json:"times"`
	Volume float64 `json:"volume"`
}

func (s *scene) soundPanel(game *edition) []playingSound {
	sounds := []playingSound{}
	for _, c := range s.channels {
		if c.serial != 0 {
			sounds = append(sounds, playingSound{c.serial, game.soundURL(c.sound), c.times, float64(c.volume) / fullVolume})
		}
	}
	return sounds
}
