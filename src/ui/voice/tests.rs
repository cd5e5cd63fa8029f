use super::programs::Mac;

const VOICES: &str = "\
Albert              en_US    # Hello! My name is Albert.
Anna                de_DE    # Hallo! Ich heiße Anna.
Bad News            en_US    # Hello! My name is Bad News.
Eddy (Spanish (Spain)) es_ES    # ¡Hola! Me llamo Eddy.
Flo (French (France)) fr_FR    # Bonjour, je m’appelle Flo.
Jorge (Enhanced)    es_ES    # ¡Hola! Me llamo Jorge.
Moira               en_IE    # Hello! My name is Moira.
Samantha            en_US    # Hello! My name is Samantha.";

#[test]
fn a_mac_uses_the_persons_own_voice_or_a_standard_one_and_never_a_novelty() {
    for (own_name, locale, code, expected) in [
        ("Moira", "de-DE", "en", Some("")),
        ("", "en-GB", "en", Some("")),
        ("Anna", "en-US", "en", Some("-v Samantha")),
        ("", "de-DE", "en", Some("-v Samantha")),
        ("Moira", "en-IE", "de", Some("-v Anna")),
        ("", "en-US", "es", Some("-v Jorge (Enhanced)")),
        ("", "en-US", "fr", None),
    ] {
        let mac = Mac {
            voices: VOICES.into(),
            own_name: own_name.into(),
            locale: locale.into(),
        };
        let arguments = mac.arguments_for(code).map(|arguments| arguments.join(" "));
        assert_eq!(arguments.as_deref(), expected, "{own_name} {locale} {code}");
    }
}

#[test]
fn a_mac_takes_the_voice_of_france_before_that_of_canada() {
    let mac = Mac {
        voices: "Amélie    fr_CA    # Bonjour!\nThomas    fr_FR    # Bonjour !".into(),
        own_name: String::new(),
        locale: "en-US".into(),
    };
    assert_eq!(mac.arguments_for("fr"), Some(vec!["-v", "Thomas"]));
}

#[cfg(unix)]
#[test]
fn a_program_that_is_kept_is_started_once_and_fed_lines() {
    use super::Speaker;
    use super::programs::Program;
    use crate::language::Language;

    let folder = tempfile::tempdir().unwrap();
    let kept = |script: &str| {
        let mut command = std::process::Command::new("sh");
        command.args(["-c", script]).current_dir(folder.path());
        Speaker::with(Program::ForTheGame(command), Language::english())
    };
    assert!(kept("exit 1").is_err());
    let mut speaker = kept("echo started >> heard; echo ready; exec cat >> heard").unwrap();
    for text in ["A", "B", "two\nlines"] {
        speaker.say(text).unwrap();
    }
    let heard = || std::fs::read_to_string(folder.path().join("heard")).unwrap();
    for _ in 0..1000 {
        if !heard().ends_with("lines\n") {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
    }
    assert_eq!(heard(), "started\n\nA\nB\ntwo lines\n");
}
