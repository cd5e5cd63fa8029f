//! Who plays on this computer, worked out from the events in players.tsv.
//!
//! Renaming, joining and removing are each one appended line, and move no file. So nothing is
//! destroyed, and a game that is killed has either done one wholly or not at all.

use super::Player;
use super::folder::{File, Store};
use crate::language::tr;

pub enum PlayerEvent {
    New(Player),
    /// At the menu. `None` is the unnamed player.
    Chosen(Option<Player>),
    Renamed {
        old: Player,
        new: Player,
    },
    Joined {
        from: Player,
        into: Player,
    },
    Removed(Player),
}

struct Member {
    player: Player,
    former_names: Vec<Player>,
    is_removed: bool,
}

#[derive(Default)]
pub struct Roster {
    members: Vec<Member>,
    chosen: Option<Player>,
}

impl Roster {
    /// In the order that they came.
    pub fn players(&self) -> Vec<Player> {
        let present = self.members.iter().filter(|member| !member.is_removed);
        present.map(|member| member.player.clone()).collect()
    }

    pub fn in_alphabetical_order(&self) -> Vec<Player> {
        let mut players = self.players();
        players.sort_by_cached_key(Player::sort_key);
        players
    }

    /// Whoever was last chosen at the menu.
    pub fn chosen(&self) -> Option<Player> {
        let member = self.member_once_called(self.chosen.as_ref()?)?;
        (!member.is_removed).then(|| member.player.clone())
    }

    /// Even one who was removed.
    pub fn called(&self, name: &Player) -> Option<Player> {
        Some(self.members[self.place_of(name)?].player.clone())
    }

    /// A former name still leads to its player, so a script outlives a renaming.
    pub fn resolve(&self, name: &Player) -> Player {
        self.member_once_called(name)
            .map_or(name, |member| &member.player)
            .clone()
    }

    fn member_once_called(&self, name: &Player) -> Option<&Member> {
        let now = self.members.iter().find(|member| member.player == *name);
        now.or_else(|| {
            self.members
                .iter()
                .find(|member| member.former_names.contains(name))
        })
    }

    fn place_of(&self, name: &Player) -> Option<usize> {
        self.members
            .iter()
            .position(|member| member.player == *name)
    }

    fn apply(&mut self, event: PlayerEvent) -> Option<()> {
        match event {
            PlayerEvent::New(player) => self.admit(player),
            PlayerEvent::Chosen(player) => self.chosen = player,
            PlayerEvent::Renamed { old, new } => {
                let place = self.place_of(&old)?;
                // Another terminal may have taken the name in the meantime.
                if self.place_of(&new).is_none_or(|other| other == place) {
                    self.members[place].player.rename(&new);
                    self.members[place].former_names.push(old);
                }
            }
            PlayerEvent::Joined { from, into } => {
                self.place_of(&into).filter(|_| from != into)?;
                let gone = self.members.remove(self.place_of(&from)?);
                let place = self.place_of(&into)?;
                let member = &mut self.members[place];
                member.player.folders.extend(gone.player.folders);
                member.former_names.extend(gone.former_names);
                member.former_names.push(from);
                member.is_removed = false;
            }
            PlayerEvent::Removed(player) => {
                let place = self.place_of(&player)?;
                self.members[place].is_removed = true;
            }
        }
        Some(())
    }

    fn admit(&mut self, mut player: Player) {
        let is_taken = |folder: &String| {
            self.members
                .iter()
                .any(|member| member.player.folders.contains(folder))
        };
        let Some(place) = self.place_of(&player) else {
            // A player who was renamed keeps the folder of their old name.
            while is_taken(&player.folders[0]) {
                player.folders[0].push('-');
            }
            return self.members.push(Member {
                player,
                former_names: Vec::new(),
                is_removed: false,
            });
        };
        // Earlier releases gave O'Brien and O’Brien a folder each.
        player.folders.retain(|folder| !is_taken(folder));
        self.members[place].player.folders.extend(player.folders);
        self.members[place].is_removed = false;
    }
}

impl PlayerEvent {
    fn fields(&self) -> Vec<&str> {
        match self {
            Self::New(player) => vec!["new", player.name()],
            Self::Chosen(player) => vec!["chosen", player.as_ref().map_or("", Player::name)],
            Self::Renamed { old, new } => vec!["renamed", old.name(), new.name()],
            Self::Joined { from, into } => vec!["joined", from.name(), into.name()],
            Self::Removed(player) => vec!["removed", player.name()],
        }
    }

    fn parse(fields: &[&str]) -> Option<Self> {
        let named = |name| Player::named(name).ok();
        Some(match *fields {
            ["new", name] => Self::New(named(name)?),
            ["chosen", name] => Self::Chosen(named(name)),
            ["renamed", old, new] => Self::Renamed {
                old: named(old)?,
                new: named(new)?,
            },
            ["joined", from, into] => Self::Joined {
                from: named(from)?,
                into: named(into)?,
            },
            ["removed", name] => Self::Removed(named(name)?),
            _ => return None,
        })
    }
}

impl Store {
    pub fn roster(&mut self) -> Roster {
        let mut roster = Roster::default();
        for event in self.rows(File::Players, PlayerEvent::parse) {
            roster.apply(event);
        }
        roster
    }

    /// Among named players, a report must say that it is the unnamed one's.
    pub fn name_for_reports(&mut self) -> Option<String> {
        match self.player() {
            Some(player) => Some(player.name().into()),
            None => (!self.roster().players().is_empty()).then(|| tr!("No name")),
        }
    }

    pub fn note(&mut self, event: &PlayerEvent) {
        self.append_row(File::Players, &event.fields());
    }

    /// Adds a player, or brings back one who was removed. Returns them as the store has them.
    pub fn enroll(&mut self, player: &Player) -> Player {
        let mut roster = self.roster();
        if !roster.players().contains(player) {
            self.note(&PlayerEvent::New(player.clone()));
            roster.admit(player.clone());
        }
        roster.resolve(player)
    }
}
