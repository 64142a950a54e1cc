//! Answers a visit's question, in two steps: a quick one in the store, and then any that is slow.

use crate::console::{Finding, Library, Own, Question};
use crate::machine::{Cartridge, Catalogue, Ticks};
use crate::records::{Identity, ReplayId};
use crate::replay::{Replay, Track, Verified};
use crate::run::RunSpec;
use crate::store::Database;
use anyhow::{Context, Result};

pub enum Found {
    Ready(Option<Finding>),
    ToWatch(Box<Replay>, Ticks, Option<ReplayId>),
    ToContinue(Box<Replay>, ReplayId),
}

pub fn look_up(
    database: &Database,
    question: Question,
    owner: &Identity,
    name: &str,
    catalogue: Catalogue,
) -> Result<Found> {
    let replay = |id| {
        anyhow::Ok(
            Replay::from_store(database.replay(id)?.context("no such replay has been kept")?)?
                .into(),
        )
    };
    Ok(Found::Ready(match question {
        Question::Standings(board) => Some(Finding::Standings(database.standings(board, name)?)),
        Question::Own => {
            let mut earlier = Vec::new();
            for game in catalogue {
                earlier.extend(
                    database
                        .boards_before(game.id, game.version)?
                        .into_iter()
                        .filter(|it| it.is_of_whole_runs() && !it.name.contains('/')),
                );
            }
            Some(Finding::Own(Own {
                bests: database.bests(owner, name)?,
                latest: database.latest(owner)?,
                earlier,
            }))
        }
        Question::Ghost { level, own } => {
            let track = database
                .ghost(&level, own.then_some(name))?
                .and_then(|it| Track::from_bytes(&it.track));
            track.map(|track| Finding::Ghost(level, track.into()))
        }
        Question::Watch(id, from) => return Ok(Found::ToWatch(replay(id)?, from, Some(id))),
        Question::Review(replay) => return Ok(Found::ToWatch(replay, 0, None)),
        Question::Continue(game, wanted) => {
            let title = Cartridge::find(catalogue, game).map_or(game, |it| it.title);
            let mut runs = database
                .latest(owner)?
                .into_iter()
                .filter(|it| it.game == game && it.is_unfinished);
            let run = runs.find(|it| wanted.is_none_or(|id| id == it.id));
            let id = run.with_context(|| format!("you have no unfinished run of {title}"))?.id;
            return Ok(Found::ToContinue(replay(id)?, id));
        }
        Question::Overtaken(id, from, tape) => {
            database.is_overtaken(id, from, &tape)?.then_some(Finding::Overtaken(id))
        }
    }))
}

impl Found {
    pub fn failure(error: anyhow::Error) -> Self {
        Self::Ready(Some(sorry(error)))
    }

    pub fn is_slow(&self) -> bool {
        !matches!(self, Self::Ready(_))
    }

    pub fn finish(self, catalogue: Catalogue, library: &Library) -> Option<Finding> {
        Some(match self {
            Self::Ready(finding) => return finding,
            Self::ToWatch(replay, from, id) => {
                let verified =
                    Verified::or_film(*replay, catalogue, &library.settled_shelf().packs);
                verified.map_or_else(sorry, |it| Finding::Replay(it.lightened().into(), from, id))
            }
            Self::ToContinue(replay, id) => {
                // A pack that has changed or gone leaves a stand-in with no key, which cannot go on.
                let is_lasting = |it: &Verified| it.spec().is_some_and(RunSpec::is_lasting);
                let packs = &library.settled_shelf().packs;
                match Verified::new(Replay::clone(&replay), catalogue, packs)
                    .ok()
                    .filter(is_lasting)
                {
                    Some(run) => Finding::Unfinished(run.lightened().into(), id),
                    None => replay
                        .afresh(catalogue, packs)
                        .map_or(sorry("its level is no longer there"), Finding::Afresh),
                }
            }
        })
    }
}

fn sorry(cause: impl std::fmt::Display) -> Finding {
    Finding::Failed(format!("Sorry, {cause}"))
}
