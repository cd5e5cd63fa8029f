//! Speech, through the system's own voice. The text goes in on standard input, so that it is never
//! part of a command.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use crate::failure::Failure;
use crate::language::{Language, tr};

/// `CODE` stands for that of a language.
const POWERSHELL: &str = "Add-Type -AssemblyName System.Speech; \
    $speech = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    $voices = @($speech.GetInstalledVoices().VoiceInfo | Where-Object { $_.Culture.Name -like 'CODE-*' }); \
    if (-not $voices) { exit 1 }; $speech.SelectVoice($voices[0].Name); \
    $text = (New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd(); \
    if ($text) { $speech.Speak($text) }";
/// A voice that is missing says so within this many hundredths of a second.
const PATIENCE: usize = 200;

pub struct Speaker {
    pub language: &'static Language,
    command: Command,
    speaking: Option<Child>,
}

impl Speaker {
    /// It is tried with nothing to say, to find out whether the system has such a voice.
    pub fn new(language: &'static Language) -> Result<Self, Failure> {
        let mut command = command_for(language.code()).ok_or_else(|| no_voice(language))?;
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let mut speaker = Self {
            language,
            command,
            speaking: None,
        };
        speaker.say("")?;
        for _ in 0..PATIENCE {
            if !speaker.is_speaking()? {
                break;
            }
            thread::sleep(Duration::from_millis(10));
        }
        Ok(speaker)
    }

    /// Stops what was being said, and does not wait for this.
    pub fn say(&mut self, text: &str) -> Result<(), Failure> {
        self.is_speaking()?;
        self.stop();
        // espeak-ng and say both take what stands in double brackets for commands.
        let text = text.replace(['[', ']', '_'], " ");
        let started = self.command.spawn().map_err(|_| no_voice(self.language))?;
        if let Some(mut input) = self.speaking.insert(started).stdin.take() {
            let _its_exit_status_says_more: io::Result<()> = input.write_all(text.as_bytes());
        }
        Ok(())
    }

    /// Fails if the last speech did.
    fn is_speaking(&mut self) -> Result<bool, Failure> {
        match self.speaking.as_mut().map(Child::try_wait).transpose()? {
            Some(Some(status)) if !status.success() => Err(no_voice(self.language)),
            status => Ok(status == Some(None)),
        }
    }

    fn stop(&mut self) {
        if let Some(mut program) = self.speaking.take() {
            let _it_may_have_ended = program.kill().and_then(|()| program.wait());
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.stop();
    }
}

fn command_for(code: &str) -> Option<Command> {
    let mut command;
    if cfg!(windows) {
        command = Command::new("powershell");
        command.args(["-NoProfile", "-Command", &POWERSHELL.replace("CODE", code)]);
    } else if cfg!(target_os = "macos") {
        // Each line is a name and its locale, such as "Anna    de_DE    # Hallo".
        let voices = Command::new("say").args(["-v", "?"]).output().ok()?.stdout;
        let voices = String::from_utf8_lossy(&voices);
        let (name, _) = voices
            .lines()
            .find_map(|line| line.split_once(&format!(" {code}_")))?;
        command = Command::new("say");
        command.args(["-v", name.trim(), "-f", "-"]);
    } else {
        command = Command::new("espeak-ng");
        command.args(["-v", code, "-s", "140", "-b", "1", "--stdin"]);
    }
    Some(command)
}

fn no_voice(language: &Language) -> Failure {
    let language = language.name;
    Failure::Unusable(if cfg!(any(windows, target_os = "macos")) {
        tr!(
            "this computer has no voice for {language}. Install one in its settings for speech.",
            language
        )
    } else {
        tr!(
            "this computer has no voice for {language}. Install espeak-ng.",
            language
        )
    })
}
