package glue

import . "pag/engine/ir"

// sound is the sound channels, each opened when it is first used.
type sound struct {
	canPlay, muted    Expr
	channels, playing *Array
}

func (g *Glue) newSound() sound {
	return sound{
		canPlay: g.variable("canPlay"), muted: g.variable("muted"),
		channels: g.array("channels", NumChannels), playing: g.array("playing", NumChannels),
	}
}

func (g *Glue) probeSound() Stmt { return Set(g.sound.canPlay, g.supports(gestaltSound)) }

// channel is the Glk channel that has a number, or 0 if there can be none.
func (g *Glue) channel(number Expr) Expr {
	s := &g.sound
	return g.function("channel", func(r *Routine) Stmt {
		number := r.Local("number")
		channel := At(s.channels, number)
		return Seq(
			If(And(s.canPlay, Ge(number, 0), Lt(number, NumChannels), Not(channel)),
				Set(channel, g.glkValue(glkSchannelCreate, null))),
			Result(channel))
	}, number)
}

func (g *Glue) play(sound, number, times Expr) Stmt {
	const forEver = -1
	s := &g.sound
	return g.procedure("play", func(r *Routine) Stmt {
		sound, number, times, notice := r.Local("sound"), r.Local("number"), r.Local("times"), r.Local("notice")
		// Some interpreters complain of a sound that is not there.
		found := g.own.NewArray("sounds", Fixed, nil)
		for _, resource := range g.game.Presentation.Sounds {
			found.Init = append(found.Init, resource.Number)
		}
		return If(s.canPlay,
			g.silence(number),
			If(Or(s.muted, Lt(Find(found, sound, 0), 0), Not(g.channel(number))), Return()),
			If(Le(times, 0), Set(times, forEver)),
			// Where nothing reports the end of a sound, it counts as over at once.
			Set(notice, Choose(g.supports(gestaltSoundNotify), Add(number, 1), 0)),
			Set(At(s.playing, number),
				And(g.glkValue(glkSchannelPlayExt, g.channel(number), sound, times, notice),
					Or(notice, Eq(times, forEver)))))
	}, sound, number, times)
}

// soundEnded takes the notice that [Glue.play] asked for.
func (g *Glue) soundEnded(notice Expr) Stmt { return Set(At(g.sound.playing, Sub(notice, 1)), 0) }

func (g *Glue) silence(number Expr) Stmt {
	s := &g.sound
	return g.procedure("silence", func(r *Routine) Stmt {
		number := r.Local("number")
		channel := At(s.channels, number)
		return If(channel, g.glk(glkSchannelStop, channel), Set(At(s.playing, number), 0))
	}, number)
}

func (g *Glue) setVolume(number, volume Expr) Stmt {
	return g.procedure("setVolume", func(r *Routine) Stmt {
		number, volume := r.Local("number"), r.Local("volume")
		return If(And(g.channel(number), g.supports(gestaltSoundVolume)),
			g.glk(glkSchannelSetVolume, g.channel(number), Max(volume, 0)))
	}, number, volume)
}

// isPlaying answers [AskPlaying]. It looks for news first, since a game may ask in a loop.
func (g *Glue) isPlaying(number Expr) Expr {
	return g.function("isPlaying", func(r *Routine) Stmt {
		playing := At(g.sound.playing, r.Local("number"))
		return Seq(If(playing, g.glk(glkSelectPoll, g.start(g.clock.event)), g.serveEvent()), Result(playing))
	}, number)
}
