package starter

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pag/engine"
	"pag/internal/lang"
	"pag/internal/load"
	"pag/internal/save"
	"pag/internal/session"
)

// eachVersion runs a test on the game in each dialect and language.
func eachVersion(t *testing.T, test func(t *testing.T, name, text string, language lang.Language)) {
	for _, extension := range Extensions() {
		for stem, language := range map[string]lang.Language{"light": lang.English, "faro": lang.Spanish} {
			text, _ := Source(stem+extension, language)
			t.Run(stem+extension, func(t *testing.T) { test(t, stem+extension, text, language) })
		}
	}
}

func play(t *testing.T, name, text string, commands ...string) string {
	t.Helper()
	loaded := load.Text(name, text)
	if loaded.Game == nil {
		t.Fatal(loaded.Err())
	}
	var out strings.Builder
	console := session.NewPlain(strings.NewReader(strings.Join(commands, "\n")), &out, &out)
	options := session.Options{Files: save.Memory{}}
	if err := session.New(engine.Compile(loaded.Game), console, options).Play(); err != nil {
		t.Fatal(err)
	}
	if err := console.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTheOpeningCommentTellsHowToWin(t *testing.T) {
	solution := regexp.MustCompile(`(?:To win|Para ganar): (.*)\n. (.*)\.`)
	eachVersion(t, func(t *testing.T, name, text string, language lang.Language) {
		found := solution.FindStringSubmatch(text)
		commands := strings.Split(found[1]+" "+found[2], ", ")
		victory := regexp.MustCompile(lang.Text{En: "rocks", Es: "rocas"}.In(language) + `\.\n.*100`)
		if transcript := play(t, name, text, commands...); !victory.MatchString(transcript) {
			t.Errorf("it is not won:\n%s", transcript)
		}
		for skipped := range commands {
			fewer := slices.Concat(commands[:skipped], commands[skipped+1:])
			if victory.MatchString(play(t, name, text, fewer...)) {
				t.Errorf("it is won without %s", commands[skipped])
			}
		}
	})
}

func TestStandardResponses(t *testing.T) {
	exchanges := map[lang.Language][][2]string{
		lang.English: {
			{"x the boat and pick up the key", "You lift the boat a little, and a key slides out.\nYou pick up"},
			{"drop it", "You put down an iron key."},
			{"take all then unlock door", "You pick up an iron key.\nThe key turns"},
			{"go north", "You are in the keeper's kitchen"},
			{"take off the yellow coat", "You take off a yellow coat."},
			{"put key in basket", "You put an iron key into a wicker basket."},
			{"look in basket", "In the basket you see an iron key."},
			{"take key from basket", "You pick up an iron key."},
			{"put on coat", "You put on a yellow coat."},
			{"i", "You have with you:\nan iron key\na yellow coat (being worn)"},
			{"west", "There is no way in that direction."},
			{"look", "You are in the keeper's kitchen"},
		},
		lang.Spanish: {
			{"examina la barca y coge la llave", "Levantas un poco la barca y de debajo cae una llave.\nCoges"},
			{"déjala", "Dejas una llave de hierro."},
			{"coge todo y abre la puerta", "Coges una llave de hierro.\nLa llave gira"},
			{"ir al norte", "Estás en la cocina"},
			{"quítate el abrigo amarillo", "Te quitas un abrigo amarillo."},
			{"mete la llave en la cesta", "Metes una llave de hierro en una cesta de mimbre."},
			{"mira la cesta", "En la cesta ves una llave de hierro."},
			{"saca la llave de la cesta", "Coges una llave de hierro."},
			{"ponerse el abrigo", "Te pones un abrigo amarillo."},
			{"i", "Llevas contigo:\nuna llave de hierro\nun abrigo amarillo (lo llevas puesto)"},
			{"oeste", "Por ahí no hay camino."},
			{"mirar", "Estás en la cocina"},
		},
	}
	eachVersion(t, func(t *testing.T, name, text string, language lang.Language) {
		if strings.HasSuffix(name, ".adv") {
			return // advgen's are built in
		}
		var commands []string
		for _, exchange := range exchanges[language] {
			commands = append(commands, exchange[0])
		}
		transcript := strings.ReplaceAll(play(t, name, text, commands...), messages[1].text.In(language)+"\n", "")
		for _, exchange := range exchanges[language] {
			if !strings.Contains(transcript, "> "+exchange[0]+"\n"+exchange[1]) {
				t.Errorf("%q does not give %q in:\n%s", exchange[0], exchange[1], transcript)
			}
		}
	})
}

func TestEveryTermIsDefined(t *testing.T) {
	for extension, d := range dialects {
		w := newWriter(d, lang.English)
		for _, term := range w.term.FindAllString(d.outline, -1) {
			if w.terms[term[1:]] == "" {
				t.Errorf("%s has no %s", extension, term)
			}
		}
	}
}
