//! The game in other languages. Spanish stands for them all where a test needs to know the words.

use std::fs;

use crate::support::Player;
#[cfg(unix)]
use crate::support::pty::Tty;

/// The folders in words/.
fn codes() -> Vec<String> {
    let items = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/words"))
        .unwrap()
        .map(Result::unwrap);
    items
        .filter(|item| item.path().is_dir())
        .map(|item| item.file_name().into_string().unwrap())
        .collect()
}

#[test]
fn every_mode_plays_each_bank_and_a_round_resumes_in_its_own() {
    let player = Player::new();
    for code in codes() {
        let bank = player.run(&format!("words --bank {code}"), "").out;
        let is_in_the_bank = |word: &&str| {
            bank.lines()
                .any(|line| line.starts_with(&format!("{word}\t")))
        };
        player.run(&format!("--bank {code}"), "e|/quit");
        let resumed = player.run("resume", "/hint|a|/giveup|/review|y|/giveup");
        assert!(
            resumed
                .says(&["Tried: e", "Try ", "Best bet"])
                .answers()
                .iter()
                .all(is_in_the_bank)
        );
        let daily = player.run(&format!("daily --bank {code}"), "/giveup");
        assert!(is_in_the_bank(&daily.answers()[0]));
        player
            .run(&format!("daily --bank {code}"), "")
            .says(&["already played"]);
        let evil = player.run(
            &format!("evil --bank {code} --no-save"),
            "/hint|e|a|/giveup",
        );
        assert!(code == "en" || is_in_the_bank(&evil.says(&["best bet"]).answers()[0]));
        player
            .run(&format!("reverse --bank {code}"), "6|no|2")
            .says(&["My guess is", "Correct"]);
    }
}

#[test]
fn ñ_is_a_letter_of_its_own_and_can_be_won_without_its_key() {
    let player = Player::with_list("piñón");
    let play = |input| player.run("--words list --bank es --no-save", input);
    play("n|o|n|ñ").says(&[
        "Word: _ _ _ _ n",
        "Word: _ _ _ ó n",
        "type ~ for it",
        "Word: _ _ ñ ó n",
    ]);
    assert!(!play("o|o|z").out.contains('~'));
    Player::with_list("año")
        .run("--words list --bank es", "n")
        .says(&["Incorrect", "type ~"]);
    for input in ["p|i|o|n|~", "p|i|o|n|N~", "n|pinon"] {
        play(input).says(&["You win"]);
    }
    player
        .run("--words list --no-save", "n")
        .says(&["Word: _ _ ñ _ n"]);
    Player::with_list("mono")
        .run("--words list --bank es", "moño")
        .says(&["Incorrect"]);
    player
        .run("friend --bank es", "año||n|ñ")
        .says(&["Incorrect", "Correct"]);
}

#[test]
fn a_language_has_its_own_yes_and_its_own_commands_beside_the_english() {
    let player = Player::with_list("gato - Maúlla");
    let run = player.run(
        "--words list --language es",
        "/pista|gato|sí|gato|SI|/giveup|yes|/salir|g",
    );
    assert_eq!(run.says(&["Maúlla"]).out.matches("_ _ _ _").count(), 5);
    assert!(!run.out.contains("Word") && !run.out.contains("g _"));
}

#[test]
fn titles_and_headers_are_known_in_other_languages() {
    let words = |list: &str| Player::with_list(list).run("words list", "").out;
    let titles = [
        "Lista de palabras",
        "Semana 3",
        "Palabras",
        "Nombre: ____",
        "Wort",
        "Lernwörter Woche 2",
        "Dictée de la semaine",
    ];
    for title in titles {
        assert_eq!(
            words(&format!("{title}\ngato\nperro\n")),
            "gato\t\t\nperro\t\t\n"
        );
    }
    // In French a "phrase" is an example sentence.
    assert_eq!(
        words("Notes,Phrase\nwinter,ice cold\n"),
        "ice cold\t\twinter\n"
    );
    assert_eq!(words("Bedeutung;Wort\nBrummt;Bär\n"), "Bär\t\tBrummt\n");
    assert_eq!(words("Traducción,Término\ncat,gato\n"), "gato\t\tcat\n");
    assert_eq!(
        words("Semana Santa\nfin de semana\ngato\nperro\n")
            .lines()
            .count(),
        4
    );
}

#[cfg(unix)]
#[test]
fn the_locale_chooses_only_for_a_person_and_a_choice_outranks_it() {
    let player = Player::new();
    let spanish = [("LANG", "es_MX.UTF-8")];
    let start = |arguments| Tty::start_with(&player, arguments, (80, 24), &spanish);
    start("")
        .shows(&["› Jugar"])
        .looks_like("80x24/spanish-menu");
    start("daily --no-save").shows(&["Recorrido", "m n ñ o"]);
    Tty::start_with(
        &player,
        "--difficulty starter --no-save",
        (80, 24),
        &[("LANGUAGE", "ca:es")],
    )
    .shows(&["Pista", "m n ñ o"]);
    let mut script = player.command("menu");
    script.env("LC_ALL", "es_MX.UTF-8");
    crate::support::finish(crate::support::start(script), "").says(&["1. Play"]);
    start("")
        .choose("Ajustes")
        .choose("Idioma")
        .choose("English")
        .shows(&["Language: English"]);
    start("").shows(&["› Play"]);
}

#[cfg(unix)]
#[test]
fn a_chosen_language_holds_for_a_persons_commands_and_never_for_a_script() {
    let player = Player::new();
    let mut tty = Tty::start(&player, "");
    tty.choose("Settings")
        .choose("Language")
        .choose("Español")
        .go_back()
        .choose("Jugar")
        .shows(&["m n ñ o"]);
    Tty::start(&player, "--category animales").shows(&["Animales", "m n ñ o", "ayuda"]);
    player
        .menu(&["Category", "Animals", "Play"])
        .says(&["Category: Animals", "Word: "]);
}

#[cfg(unix)]
#[test]
fn a_learner_keeps_their_menus_and_plays_another_bank() {
    let player = Player::new();
    let mut tty = Tty::start(&player, "");
    tty.choose("Category")
        .choose("Language of the words")
        .choose("Español")
        .choose("Animales");
    tty.shows(&["Category: Animales (Español)"]);
    Tty::start(&player, "")
        .choose("Play")
        .shows(&["Animales", "m n ñ o", "Your guess"]);
}

#[test]
fn german_nouns_keep_their_capitals() {
    let run = Player::new().run("--bank de --category tiere --seed 1", "/giveup");
    let noun = run.answers()[0].to_owned();
    let first = noun[..noun.chars().next().unwrap().len_utf8()].to_owned();
    assert_ne!(first, first.to_lowercase());
    Player::new()
        .run(
            "--bank de --category tiere --seed 1",
            &format!("{}|{}", first.to_lowercase(), noun.to_lowercase()),
        )
        .says(&[&format!("Word: {first} "), "You win"]);
}
