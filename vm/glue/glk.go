package glue

import (
	. "pag/engine/ir"
	"pag/vm/asm"
)

// selector is the number of a Glk function.
type selector int32

// The Glk functions that are used, named as in the specification.
const (
	glkGestalt                  selector = 0x004
	glkWindowOpen               selector = 0x023
	glkWindowClose              selector = 0x024
	glkWindowGetSize            selector = 0x025
	glkWindowSetArrangement     selector = 0x026
	glkWindowGetParent          selector = 0x029
	glkWindowClear              selector = 0x02A
	glkWindowSetEchoStream      selector = 0x02D
	glkSetWindow                selector = 0x02F
	glkStreamOpenFile           selector = 0x042
	glkStreamClose              selector = 0x044
	glkStreamSetPosition        selector = 0x045
	glkFilerefCreateByPrompt    selector = 0x062
	glkFilerefDestroy           selector = 0x063
	glkFilerefDoesFileExist     selector = 0x067
	glkPutChar                  selector = 0x080
	glkPutCharStream            selector = 0x081
	glkSetStyle                 selector = 0x086
	glkGetCharStream            selector = 0x090
	glkStylehintSet             selector = 0x0B0
	glkSelect                   selector = 0x0C0
	glkSelectPoll               selector = 0x0C1
	glkRequestLineEvent         selector = 0x0D0
	glkCancelLineEvent          selector = 0x0D1
	glkRequestCharEvent         selector = 0x0D2
	glkCancelCharEvent          selector = 0x0D3
	glkRequestTimerEvents       selector = 0x0D6
	glkImageGetInfo             selector = 0x0E0
	glkImageDraw                selector = 0x0E1
	glkImageDrawScaled          selector = 0x0E2
	glkWindowSetBackgroundColor selector = 0x0EB
	glkSchannelCreate           selector = 0x0F2
	glkSchannelPlayExt          selector = 0x0F9
	glkSchannelStop             selector = 0x0FA
	glkSchannelSetVolume        selector = 0x0FB
	glkBufferCanonNormalizeUni  selector = 0x124
	glkPutCharUni               selector = 0x128
	glkStreamOpenFileUni        selector = 0x138
	glkRequestCharEventUni      selector = 0x140
	glkRequestLineEventUni      selector = 0x141
	glkSetEchoLineEvent         selector = 0x150
	glkCurrentTime              selector = 0x160
)

// The optional features that glk_gestalt is asked about.
const (
	gestaltTimer         = 5
	gestaltGraphics      = 6
	gestaltDrawImage     = 7
	gestaltSound         = 8
	gestaltSoundVolume   = 9
	gestaltSoundNotify   = 10
	gestaltUnicode       = 15
	gestaltUnicodeNorm   = 16
	gestaltLineInputEcho = 17
	gestaltDateTime      = 20
)

// The types of event.
const (
	evtypeTimer       = 1
	evtypeCharInput   = 2
	evtypeLineInput   = 3
	evtypeArrange     = 5
	evtypeRedraw      = 6
	evtypeSoundNotify = 7
)

// The types of window, and the ways to split one.
const (
	wintypeTextBuffer = 3
	wintypeGraphics   = 5

	winmethodLeft         = 0x00
	winmethodRight        = 0x01
	winmethodAbove        = 0x02
	winmethodBelow        = 0x03
	winmethodProportional = 0x20
)

// The uses of a file, and the ways to open one.
const (
	fileusageSavedGame  = 0x001
	fileusageTranscript = 0x002
	fileusageTextMode   = 0x100

	filemodeWrite       = 1
	filemodeRead        = 2
	filemodeWriteAppend = 5
	seekmodeStart       = 0
)

// The style hints.
const (
	stylehintWeight       = 4
	stylehintOblique      = 5
	stylehintProportional = 6
	stylehintTextColor    = 7
	stylehintBackColor    = 8
)

// The I/O systems of the setiosys opcode.
const (
	iosysFilter = 1
	iosysGlk    = 2
)

// null stands for a Glk object or a reference that is left out, and for a rock.
var null = E(0)

// glk calls a Glk function for its effect.
func (g *Glue) glk(function selector, args ...Expr) Stmt {
	return g.perform(asm.Glk, append([]Expr{E(int32(function))}, args...)...)
}

// glkValue is the result of a Glk function.
func (g *Glue) glkValue(function selector, args ...Expr) Expr {
	return g.compute(asm.Glk, append([]Expr{E(int32(function))}, args...)...)
}

// supports tests whether the interpreter has an optional feature.
func (g *Glue) supports(feature int) Expr { return g.glkValue(glkGestalt, E(feature), null) }
