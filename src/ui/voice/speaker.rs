//! Keeps a voice for one language, and hands it each text without waiting for it to be said.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use super::programs::{Program, program_for};
use crate::failure::Failure;
use crate::language::{Language, tr};
use crate::ui::tty;

/// A voice that is missing says so within this many hundredths of a second.
const PATIENCE: usize = 200;

pub struct Speaker {
    pub language: &'static Language,
    program: Program,
    running: Option<Child>,
}

impl Speaker {
    pub fn new(language: &'static Language) -> Result<Self, Failure> {
        Self::with(
            program_for(language).ok_or_else(|| no_voice(language))?,
            language,
        )
    }

    /// It is tried with nothing to say, to find out whether the system has such a voice.
    pub(super) fn with(program: Program, language: &'static Language) -> Result<Self, Failure> {
        let mut speaker = Self {
            language,
            program,
            running: None,
        };
        speaker.say("")?;
        if let Some(output) = speaker
            .running
            .as_mut()
            .and_then(|child| child.stdout.take())
        {
            let first_line = move || BufReader::new(output).lines().next();
            return match tty::interruptible(first_line)? {
                Some(Ok(_ready)) => Ok(speaker),
                _ => Err(no_voice(language)),
            };
        }
        for _ in 0..PATIENCE {
            if !speaker.is_running()? {
                break;
            }
            thread::sleep(Duration::from_millis(10));
        }
        Ok(speaker)
    }

    /// Stops what was being said, and starts on this text. The voice pauses after each of its lines.
    pub fn say(&mut self, text: &str) -> Result<(), Failure> {
        let is_kept = matches!(self.program, Program::ForTheGame(_));
        if !(self.is_running()? && is_kept) {
            self.start().map_err(|_| no_voice(self.language))?;
        }
        // espeak-ng and say both take what stands in double brackets for commands. The line must be
        // ended, since espeak-ng drops the last byte, and would say "plan" for plant.
        let mut line = text.replace(['[', ']', '_'], " ");
        if is_kept {
            // To a program that is kept, each line is a new text.
            line = line.replace('\n', " ");
        }
        line.push('\n');
        if let Some(child) = &mut self.running
            && let Some(input) = &mut child.stdin
        {
            let _its_exit_status_says_more: io::Result<()> = input.write_all(line.as_bytes());
            child.stdin.take_if(|_| !is_kept);
        }
        Ok(())
    }

    fn start(&mut self) -> io::Result<()> {
        self.stop();
        let command = match &mut self.program {
            Program::ForEachText(command) => command.stdout(Stdio::null()),
            Program::ForTheGame(command) => command.stdout(Stdio::piped()),
        };
        self.running = Some(
            command
                .stdin(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()?,
        );
        Ok(())
    }

    /// Fails if the program has.
    fn is_running(&mut self) -> Result<bool, Failure> {
        match self.running.as_mut().map(Child::try_wait).transpose()? {
            Some(Some(status)) if !status.success() => Err(no_voice(self.language)),
            status => Ok(status == Some(None)),
        }
    }

    fn stop(&mut self) {
        if let Some(mut program) = self.running.take() {
            let _it_may_have_ended = program.kill().and_then(|()| program.wait());
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.stop();
    }
}

fn no_voice(language: &Language) -> Failure {
    let language = language.name;
    Failure::Unusable(if cfg!(windows) {
        // System.Speech lists the classic voices of a language pack, and seldom the newer kinds.
        tr!(
            "this computer has no desktop voice for {language}. In Settings, add the language with its text-to-speech feature. A voice added under Speech or Narrator may not do.",
            language
        )
    } else if cfg!(target_os = "macos") {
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
