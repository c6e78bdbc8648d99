//go:build linux

package main

import (
	"bytes"
	"fmt"
	"path/filepath"
	"regexp"
	"time"
)

// repeats is how many times a .bench script is played in one process.
const repeats = 10

func (b *bench) comparePeers() {
	printHeading("Work", "Peer", "pag", "Ratio", "Goal")
	if b.txtpaws != "" && b.spg != "" && b.glulxa != "" && b.glulxe != "" {
		b.compareSuperglus("mcarras", 7, 5)
		b.compareSuperglus("rudolphine", 15, 10)
	}
	if b.adv != "" {
		source := filepath.Join(b.games, "advgen", "Pirate.adv")
		b.process("", b.pag, "advgen", "-w", "-o", "pirate", source)()
		b.compareRates("Play Pirate, against adv", "advgen/Pirate.bench", repeats, 2,
			[]string{b.adv, "./pirate"}, []string{b.pag, "run", "--seed", "1", source})
	}
	b.measureMemory()
}

// Superglús's own compiler no longer takes these condacts without an argument, as its example games have them.
var (
	bareIsNotSound = regexp.MustCompile(`(?m)\bISNOTSOUND([ \t]*\r?)$`)
	bareWhatox     = regexp.MustCompile(`(?m)\bWHATOX([ \t]*\r?)$`)
)

func (b *bench) compareSuperglus(name string, promptGoal, exportGoal int) {
	text := bareIsNotSound.ReplaceAll(b.readGame("superglus/"+name+".TXP"), []byte("ISNOTSOUND 1$1"))
	source := filepath.Base(b.write(name+".TXP", bareWhatox.ReplaceAll(text, []byte("WHATOX 11$1"))))
	theirs, ours, script := name+".ulx", name+"-pag.ulx", "superglus/"+name+".bench"

	compile := chain(
		b.process("", b.txtpaws, "-QUIET", "-CLEAN", source),
		b.process("", b.spg, name+".sce"),
		b.process("", b.glulxa, "-i", name+".ula", "-o", theirs))
	oneKey := b.write("key", []byte("\n")) // CheapGlk wants a line for the opening ANYKEY
	b.compareTimes("Source to first prompt, "+name, promptGoal,
		chain(compile, b.process(oneKey, b.glulxe, "-u", theirs)), b.process("", b.pag, "run", source))
	b.compareTimes("Export to .ulx, "+name, exportGoal,
		compile, b.process("", b.pag, "export", "--ulx", "--seed", "1", source, "-o", ours))

	theirSize, ourSize := size(filepath.Join(b.work, theirs)), size(filepath.Join(b.work, ours))
	printRow("Size of the .ulx, "+name, grouped(theirSize)+" B", grouped(ourSize)+" B",
		fmt.Sprintf("%d%%", 100*ourSize/theirSize), "at most 70%")
	if b.git != "" {
		b.compareRates("Play "+name+", against Git", script, repeats, 10,
			[]string{b.git, "-u", theirs}, []string{b.pag, "run", "--seed", "1", source})
	}
	b.compareRates("Each .ulx of "+name+" on Glulxe", script, 1, 3,
		[]string{b.glulxe, "-u", theirs}, []string{b.glulxe, "-u", ours})
}

func (b *bench) compareTimes(work string, goal int, peer, pag job) {
	times := b.medians(peer, pag)
	printComparison(work, times, goal, func(d time.Duration) string { return milliseconds(d) + " ms" })
}

func (b *bench) compareRates(work, script string, repeats, goal int, peer, pag []string) {
	commands := bytes.Repeat(b.readGame(script), repeats)
	path := b.write("script", commands)
	times := b.medians(b.process(path, peer...), b.process(path, pag...))
	printComparison(work, times, goal, func(d time.Duration) string {
		perSecond := float64(bytes.Count(commands, []byte("\n"))) / d.Seconds()
		return grouped(int64(perSecond+50)/100*100) + "/s"
	})
}

func printComparison(work string, times []time.Duration, goal int, show func(time.Duration) string) {
	ratio := times[0].Seconds() / times[1].Seconds()
	printRow(work, show(times[0]), show(times[1]), fmt.Sprintf("%.1f×", ratio), fmt.Sprintf("%d×", goal))
}

func (b *bench) measureMemory() {
	script := b.readGame("superglus/rudolphine.bench")
	lines := bytes.Count(script, []byte("\n"))
	c := b.converse(b.pag, "run", "--seed", "1", filepath.Join(b.games, "superglus", "rudolphine.TXP"))
	defer stop(c.Cmd)
	for played := lines; played <= 1_000_000; played += lines {
		if c.play(script); played == lines || played+lines > 1_000_000 {
			printRow("Peak memory, rudolphine, "+grouped(int64(played))+" commands", "",
				fmt.Sprintf("%.1f MB", c.peakMemory()), "", "under 40 MB")
		}
	}
}
