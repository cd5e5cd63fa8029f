//! The program that speaks on each system. It reads its text from standard input, so that the text is
//! never part of a command.

use std::process::Command;

use crate::language::Language;

/// It says that it is ready, and then each line interrupts the last. `CODE` is that of a language.
pub const POWERSHELL: &str = "Add-Type -AssemblyName System.Speech; \
    $speech = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    $voices = @($speech.GetInstalledVoices().VoiceInfo | Where-Object { $_.Culture.Name -like 'CODE-*' }); \
    if (-not $voices) { exit 1 }; $speech.SelectVoice($voices[0].Name); \
    [Console]::Out.WriteLine('ready'); \
    $lines = New-Object IO.StreamReader([Console]::OpenStandardInput()); \
    while ($null -ne ($line = $lines.ReadLine())) { \
        $speech.SpeakAsyncCancelAll(); if ($line) { $null = $speech.SpeakAsync($line) } }";

/// The voices that Apple gives each language by default, to be tried first.
const STANDARD: &str = "Samantha,Daniel,Karen,Alex,Mónica,Monica,Paulina,Anna,Thomas,Amélie,Amelie";
/// Robots, bells and other jokes, from which no child could learn a spelling.
const NOVELTIES: &str = "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Eddy,Flo,Fred,\
    Good News,Grandma,Grandpa,Hysterical,Jester,Junior,Kathy,Organ,Pipe Organ,Princess,Ralph,Reed,\
    Rocko,Sandy,Shelley,Superstar,Trinoids,Whisper,Wobble,Zarvox";

pub enum Program {
    /// This program says its input, and ends.
    ForEachText(Command),
    /// This program is slow to start, so one is kept and fed lines.
    ForTheGame(Command),
}

/// Returns the program that speaks a language, or `None` if there is no voice for it.
pub fn program_for(language: &Language) -> Option<Program> {
    let code = language.code();
    if cfg!(windows) {
        let mut command = Command::new("powershell");
        command.args(["-NoProfile", "-Command", &POWERSHELL.replace("CODE", code)]);
        return Some(Program::ForTheGame(command));
    }
    let mut command;
    if cfg!(target_os = "macos") {
        command = Command::new("say");
        command
            .args(Mac::ask().arguments_for(code)?)
            .args(["-f", "-"]);
    } else {
        command = Command::new("espeak-ng");
        command.args(["-v", code, "-s", "140", "-b", "1", "--stdin"]);
    }
    Some(Program::ForEachText(command))
}

/// What a Mac tells of its voices.
pub struct Mac {
    /// Each line is a name, a locale and a sample, such as "Anna    de_DE    # Hallo".
    pub voices: String,
    /// That of the person's own voice. It is empty where the system keeps it elsewhere.
    pub own_name: String,
    pub locale: String,
}

impl Mac {
    fn ask() -> Self {
        let output_of = |program: &str, arguments: &[&str]| {
            let output = Command::new(program).args(arguments).output();
            String::from_utf8_lossy(&output.map(|output| output.stdout).unwrap_or_default())
                .trim()
                .to_owned()
        };
        Self {
            voices: output_of("say", &["-v", "?"]),
            own_name: output_of(
                "defaults",
                &["read", "com.apple.speech.voice.prefs", "SelectedVoiceName"],
            ),
            locale: sys_locale::get_locale().unwrap_or_default(),
        }
    }

    /// Returns the arguments that choose a voice. With no arguments, `say` uses the person's own
    /// voice.
    pub fn arguments_for(&self, code: &str) -> Option<Vec<&str>> {
        let named = |line| Some(str::split_once(line, &format!(" {code}_"))?.0.trim());
        let names: Vec<&str> = self.voices.lines().filter_map(named).collect();
        let is_own_for_it = match self.own_name.as_str() {
            "" => self.locale.split('-').next() == Some(code),
            own => names.iter().any(|name| is_among(name, own)),
        };
        if is_own_for_it {
            return Some(Vec::new());
        }
        // `say` lists its voices by the alphabet, so the search goes by the order of `STANDARD`.
        let standard = STANDARD
            .split(',')
            .find_map(|standard| names.iter().find(|name| is_among(name, standard)));
        let name = standard.or(names.iter().find(|name| !is_among(name, NOVELTIES)))?;
        Some(vec!["-v", name])
    }
}

/// A name may have its language or its quality after it, in brackets.
fn is_among(name: &str, names: &str) -> bool {
    let bare = name.split(" (").next().unwrap_or(name);
    names.split(',').any(|each| each == bare)
}
