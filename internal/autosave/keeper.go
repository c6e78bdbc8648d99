package autosave

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/save"
	"pag/internal/session"
	"pag/internal/source"
)

var (
	msgOffer = lang.Text{
		En: "You left this game unfinished. Resume it? [Y/n] ",
		Es: "Dejaste esta partida a medias. ¿Quieres continuarla? [S/n] ",
	}
	msgSetAside = lang.Text{
		En: "Your unfinished game is kept: /resume goes back to it.",
		Es: "Tu partida a medias se conserva: /resume vuelve a ella.",
	}
	msgKept = lang.Text{
		En: "Your game is saved. Run it again to carry on.",
		Es: "La partida está guardada. Vuelve a abrir el juego para continuar.",
	}
	msgFailed = lang.Text{
		En: "The game cannot be saved automatically (%v). Use /save before you leave.",
		Es: "No se puede guardar la partida automáticamente (%v). Usa /save antes de salir.",
	}
	msgInFolder  = lang.Text{En: "%s: %v", Es: "%s: %v"}
	msgNoneAside = lang.Text{En: "no earlier game has been set aside", Es: "no hay ninguna partida anterior apartada"}
	helpResume   = lang.Text{En: "go back to the game you set aside", Es: "vuelve a la partida que apartaste"}
)

// patience is the longest that a prompt waits for the disk. As a rule the position is safe before the prompt shows;
// on a slow disk the write goes on while the player reads.
const patience = 150 * time.Millisecond

// Keeper is a console that saves the game before each wait.
type Keeper struct {
	session.Console
	language lang.Language
	// hurried reports whether the next command is waiting already, in which case the disk is not waited for.
	hurried func() bool

	session *session.Session
	slot    slot
	writer  writer
	written <-chan struct{}
	last    []byte // the latest position, or nil if the story has ended
	// guarded says that the slot holds a game which the player did not resume. It stays there until they make a move.
	guarded bool
	warned  bool
}

// New returns a keeper that plays on a console.
func New(console session.Console, language lang.Language, hurried func() bool) *Keeper {
	return &Keeper{Console: console, language: language, hurried: hurried}
}

// Begin returns the session to play. Unless the options name a saved game, it first offers to resume an unfinished one.
// The error is io.EOF if the player leaves instead of answering.
func (k *Keeper) Begin(program *engine.Program, options session.Options) (*session.Session, error) {
	var err error
	if k.slot, err = slotFor(program.Game); err != nil {
		k.Warn(k.warning(err))
		return session.New(program, k.Console, options), nil
	}
	k.writer.store = k.slot.keep
	k.slot.known, _ = save.Disk{}.ReadSave(k.slot.latest) // open says if it cannot be read
	if unfinished := k.open(program); unfinished != nil {
		resume := false
		if options.From == nil {
			if resume, err = k.offer(); err != nil {
				return nil, err
			}
		}
		if resume {
			options.From = unfinished
		} else {
			k.setAside(unfinished)
		}
	}
	options.Commands = append(options.Commands,
		session.SlashCommand{Name: "resume", Alias: "continuar", Help: helpResume, Run: k.resume})
	k.session = session.New(program, k, options)
	return k.session, nil
}

// open returns the unfinished game, or nil if there is none that can be played.
func (k *Keeper) open(program *engine.Program) *engine.Save {
	if _, err := os.Stat(k.slot.latest); err != nil {
		return nil // if the folder is at fault, the first write says so
	}
	unfinished, err := session.Open(program, save.Disk{}, k.slot.latest)
	if err != nil {
		k.Warn(source.Printable(lang.Describe(err, k.language)))
	}
	return unfinished
}

// offer asks whether to resume, until the answer is clear.
func (k *Keeper) offer() (bool, error) {
	for {
		k.Print([]byte(msgOffer.In(k.language)))
		in, err := k.Console.Read(session.Wait{For: session.Reply})
		if err != nil {
			return false, err
		}
		switch strings.ToLower(strings.TrimSpace(string(in.Text))) {
		case "", "y", "yes", "s", "si", "sí":
			return true, nil
		case "n", "no":
			return false, nil
		case "/quit", "/salir":
			return false, io.EOF
		}
	}
}

func (k *Keeper) setAside(unfinished *engine.Save) {
	k.guarded = true
	if err := store(k.slot.setAside, unfinished.Encode()); err != nil {
		k.Warn(k.warning(err))
		return
	}
	k.Note(msgSetAside.In(k.language))
}

// resume is the slash command that takes up the game that was set aside.
func (k *Keeper) resume(s *session.Session, _ string) error {
	if _, err := os.Stat(k.slot.setAside); err != nil {
		return msgNoneAside.With()
	}
	saved, err := session.Open(s.Machine().Program(), save.Disk{}, k.slot.setAside)
	if err == nil {
		s.Restore(saved)
	}
	return err
}

// Read saves the game, and then waits for the player.
func (k *Keeper) Read(wait session.Wait) (session.Input, error) {
	if wait.Mode&ir.WaitResumed == 0 {
		k.keep(wait.For)
		if err := k.writer.failure(); err != nil && !k.warned {
			// The prompt has been printed. After a notice, the session prints it again.
			return session.Input{Kind: session.Notice, Text: []byte(k.warning(err))}, nil
		}
	}
	return k.Console.Read(wait)
}

func (k *Keeper) keep(want session.Want) {
	var position []byte
	switch moved := k.session.Turns() > 0; {
	case k.guarded && !moved:
		return
	case k.session.Ended():
	case !moved && want != session.Command:
		return // the opening is better seen again than resumed half-way
	default:
		position = k.session.Snapshot().Encode()
	}
	if k.written != nil && bytes.Equal(position, k.last) {
		return
	}
	k.last, k.written, k.guarded = position, k.writer.put(position), false
	if !k.hurried() {
		select {
		case <-k.written:
		case <-time.After(patience):
		}
	}
}

// warning words a failure. The player hears only of the first.
func (k *Keeper) warning(cause error) string {
	k.warned = true
	if k.slot.latest != "" {
		cause = msgInFolder.With(filepath.Dir(k.slot.latest), cause)
	}
	return source.Printable(msgFailed.With(cause).In(k.language))
}

// End waits for the last write, and tells the player if there is a game to come back to.
func (k *Keeper) End() {
	if k.written == nil {
		return
	}
	if k.last != nil { // another pag may have had the slot since
		k.written = k.writer.put(k.last)
	}
	<-k.written
	switch err := k.writer.failure(); {
	case err != nil && !k.warned:
		k.Warn(k.warning(err))
	case err == nil && k.last != nil:
		k.Note(msgKept.In(k.language))
	}
}
