package syntax

import "pag/internal/source"

// Read parses and checks a game. It returns nil after errors.
func Read(file *source.File, loader *source.Loader, signatures Signatures, diags *source.Diagnostics) *Game {
	game, _ := ReadWithGoal(file, loader, signatures, "", diags)
	return game
}

// ReadWithGoal is [Read], and also resolves the condacts of goal against the game's names.
func ReadWithGoal(
	_ *source.File, _ *source.Loader, _ Signatures, _ string, _ *source.Diagnostics,
) (*Game, []Condact) {
	return nil, nil
}
