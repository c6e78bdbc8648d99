package ir

import (
	"encoding/binary"
	"hash/crc32"
)

// The layout of a saved game, which the engine and an exported story share. docs/saves.md describes it.
//
// After SaveMagic, every number is 32 bits, big-endian:
//
//	version, identity, family, resume, number of arrays
//	for each array: length of its name in bytes, the name padded with zeros to a multiple of 4, number of cells, cells
//	CRC-32 (IEEE) of all the bytes before it
const (
	SaveMagic   = "PAGSAVE\x1a"
	SaveVersion = 1
)

// Resume says what a saved game holds, and how play goes on from it.
type Resume uint32

// The kinds of saved game.
const (
	ResumeLoaded Resume = iota // the World, saved by the game itself; play goes on at the Loaded entry
	ResumePrompt               // World and Play, saved at a prompt; play goes on at the Prompt entry
)

// Holds reports whether a saved game of this kind includes a part of the state.
func (r Resume) Holds(part Part) bool { return part == World || part == Play && r == ResumePrompt }

// Identity tells this game's saves from another's. It covers the dialect and the shape of the world (rooms, exits and
// where objects start) and no text or rule, so that an author's corrections keep saves valid.
func (g *Game) Identity() uint32 {
	shape := []int32{int32(len(g.Rooms)), int32(len(g.Objects)), g.StartRoom}
	for _, room := range g.Rooms {
		// A sum does not depend on the order in which the exits were written.
		var exits uint32
		for _, exit := range room.Exits {
			exits += g.digest(exit.Direction, exit.To)
		}
		shape = append(shape, int32(exits))
	}
	for _, object := range g.Objects {
		shape = append(shape, object.Start)
	}
	return g.digest(shape...)
}

// Family is what the parts of a game in several parts share: the dialect and the number of objects.
func (g *Game) Family() uint32 { return g.digest(int32(len(g.Objects))) }

func (g *Game) digest(numbers ...int32) uint32 {
	data := []byte(g.Dialect)
	for _, n := range numbers {
		data = binary.BigEndian.AppendUint32(data, uint32(n))
	}
	return crc32.ChecksumIEEE(data)
}
