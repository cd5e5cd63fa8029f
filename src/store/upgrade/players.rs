//! players.tsv is a list of events, and each player had a folder with their settings in it.

use std::path::PathBuf;

use rusqlite::Connection;

use super::files::{Files, is_a_players, paths_in};
use crate::store::connection::Problem;
use crate::store::ids::{Id, Moment, PlayerId, UNNAMED};
use crate::store::name::{Name, caseless, key};
use crate::store::{players, settings};

/// Each becomes one row of `player`.
pub struct Folder {
    pub player: PlayerId,
    pub path: PathBuf,
}

#[derive(Default)]
struct Member {
    folder: String,
    /// The last is their name now.
    names: Vec<String>,
    /// For each name, how many events came before it.
    named_at: Vec<Moment>,
    /// A place among the members.
    joined_to: Option<usize>,
    is_removed: bool,
}

#[derive(Default)]
struct Members {
    all: Vec<Member>,
    chosen: Option<usize>,
    events: Moment,
}

pub fn upgrade(files: &mut Files, db: &Connection) -> Result<Vec<Folder>, Problem> {
    let members = Members::read(files)?;
    let home = files.home.clone();
    let ids: Vec<PlayerId> = members.all.iter().map(Member::id).collect();
    let mut folders = vec![Folder {
        player: UNNAMED,
        path: home.clone(),
    }];
    for (member, &id) in members.all.iter().zip(&ids) {
        for (&moment, name) in member.named_at.iter().zip(&member.names) {
            players::insert(db, id, name, moment)?;
        }
        let afterward = members.events.plus(1);
        players::set_joined(
            db,
            &[id],
            member.joined_to.map(|place| ids[place]),
            afterward,
        )?;
        // Each has a moment of their own, since namesakes who were removed are not one pupil.
        let own = afterward.plus(folders.len() as i64);
        players::set_removed(db, &[id], member.is_removed, own)?;
        folders.push(Folder {
            player: id,
            path: home.join(&member.folder),
        });
    }
    for (place, folder) in folders.iter().enumerate() {
        // A player's own settings outrank those of a name that was joined to them.
        let is_own = place == 0 || members.all[place - 1].joined_to.is_none();
        let pair =
            |fields: &[&str]| Some((fields.first()?.to_string(), fields.get(1)?.to_string()));
        for (name, value) in files.rows(&folder.path.join("settings.tsv"), pair)? {
            settings::write(db, folder.player, &name, &value, Moment(is_own.into()))?;
        }
    }
    if let Some(place) = members.chosen {
        settings::write(
            db,
            UNNAMED,
            settings::ComputerSetting::LastPlayer.name(),
            &ids[place].to_string(),
            Moment(1),
        )?;
    }
    Ok(folders)
}

impl Member {
    fn id(&self) -> PlayerId {
        PlayerId::of(self.names.iter().chain([&self.folder]))
    }
}

impl Members {
    fn read(files: &mut Files) -> Result<Self, Problem> {
        let mut members = Self::default();
        let path = files.home.join("players.tsv");
        files.rows(&path, |fields| members.apply(fields))?;
        members.adopt_lost_folders(files);
        Ok(members)
    }

    /// `None` for a line that is no event. One about a name that nobody has changes nothing.
    fn apply(&mut self, fields: &[&str]) -> Option<()> {
        self.events = self.events.plus(1);
        let first = self.called(fields.get(1)?);
        let second = fields.get(2).and_then(|name| self.called(name));
        match (fields, first, second) {
            (["new", name], ..) => self.admit(Name::new(name).ok()?.as_str()),
            (["chosen", _], ..) => self.chosen = first,
            (["removed", _], Some(place), _) => self.all[place].is_removed = true,
            (["renamed", _, new], Some(place), other)
                if other.is_none_or(|other| other == place) =>
            {
                let member = &mut self.all[place];
                member.names.push(Name::new(new).ok()?.as_str().into());
                member.named_at.push(self.events);
            }
            (["joined", ..], Some(from), Some(into)) if from != into => {
                self.all[from].joined_to = Some(into);
                self.all[into].is_removed = false;
            }
            (["removed" | "renamed" | "joined", ..], ..) => {}
            _ => return None,
        }
        Some(())
    }

    fn called(&self, name: &str) -> Option<usize> {
        let has_it = |member: &Member| {
            member
                .names
                .last()
                .is_some_and(|last| key(last) == key(name))
        };
        self.all
            .iter()
            .position(|member| member.joined_to.is_none() && has_it(member))
    }

    fn has_folder(&self, folder: &str) -> bool {
        self.all.iter().any(|member| member.folder == folder)
    }

    fn admit(&mut self, name: &str) {
        let mut folder = folder_for(name);
        let known = self.called(name);
        // A player who was renamed kept the folder of their old name.
        while known.is_none() && self.has_folder(&folder) {
            folder.push('-');
        }
        if let Some(place) = known {
            self.all[place].is_removed = false;
        }
        // O'Brien and O’Brien were one player, and once had a folder each.
        if !self.has_folder(&folder) {
            self.all.push(Member {
                folder,
                names: vec![name.into()],
                named_at: vec![self.events],
                joined_to: known,
                is_removed: false,
            });
        }
    }

    /// Those whose lines in players.tsv were damaged.
    fn adopt_lost_folders(&mut self, files: &Files) {
        for path in paths_in(&files.home)
            .iter()
            .filter(|path| is_a_players(path) && path.is_dir())
        {
            let folder = path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned();
            if !self.has_folder(&folder)
                && let Ok(name) = Name::new(&folder["player-".len()..])
            {
                self.all.push(Member {
                    folder,
                    names: vec![name.as_str().into()],
                    named_at: vec![self.events],
                    ..Member::default()
                });
            }
        }
    }
}

fn folder_for(name: &str) -> String {
    let mut folder = String::from("player-");
    for each in caseless(name).chars() {
        if each.is_alphanumeric() {
            folder.push(each);
        } else {
            folder += &format!("_{:x}_", u32::from(each));
        }
    }
    folder
}
