package ir

import "pag/internal/source"

// Presentation is how a game would like to look and sound.
type Presentation struct {
	// More is the message for a pause after a screenful, or empty for the host's own.
	More string
	// Styles, if not nil, gives the look of each style. Otherwise they are Glk's styles of the same numbers.
	Styles *[NumStyles]Style
	// PictureSide and PicturePercent place the picture area. A zero percentage means 50.
	PictureSide    Side
	PicturePercent int32
	// Pictures and Sounds are the media that were found, in order of number.
	Pictures, Sounds []Resource
}

// NumStyles is the number of text styles. InputStyle is the one for what the player types.
const (
	NumStyles  = 11
	InputStyle = 8
)

// Style is the look of one text style. Colours are 0xRRGGBB.
type Style struct {
	Foreground, Background   int32
	Bold, Italic, Typewriter bool
}

// Side is an edge of the screen.
type Side uint8

// The sides.
const (
	Top Side = iota
	Bottom
	Left
	Right
)

// Resource is a picture or a sound.
type Resource struct {
	Number int32
	// Path is a file that the game may read.
	Path string
	Pos  source.Pos
}
