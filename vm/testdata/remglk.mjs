// Runs a story in one of emglken's interpreters, with a line of RemGlk JSON for each event and each update.
//
//     node remglk.mjs EMGLKEN/build/glulxe.js STORY
//
// `emglken --rem` does the same, but spends longer loading libraries than most tests spend playing.

import fs from 'node:fs'
import readline from 'node:readline'
import {pathToFileURL} from 'node:url'

const [interpreter, story] = process.argv.slice(2)
const here = process.cwd()

// The interpreter keeps its files through Dialog, and talks to the player through GlkOte.
const Dialog = {
    async: true,
    get_dirs: () => ({storyfile: here, system_cwd: here, temp: here, working: here}),
    set_storyfile_dir: () => ({}),
    exists: async path => fs.existsSync(path),
    read: async path => fs.existsSync(path) ? fs.readFileSync(path) : null,
    write: async files => Object.entries(files).forEach(([path, data]) => fs.writeFileSync(path, data)),
}
const GlkOte = {
    init: ({accept}) => readline.createInterface(process.stdin).on('line', line => accept(JSON.parse(line))),
    update: update => console.log(JSON.stringify(update)),
}

const {default: instantiate} = await import(pathToFileURL(interpreter))
const machine = await instantiate()
machine.start({arguments: [story], Dialog, GlkOte})
