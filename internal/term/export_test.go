//go:build unix

package term

// GetModes is the request that reads a terminal's modes.
const GetModes = getModes
