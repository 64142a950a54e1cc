//! A dark level, whose maze is seen only round heroes, shots and tokens. Actors glow, so that
//! nothing kills unseen.

use super::canvas::Canvas;
use crate::games::onslaught::rules::hero::Hero;
use crate::machine::{Color, Point};
use arrayvec::ArrayVec;

const LAMP_RADIUS: i32 = 17;
/// Each token of a chain widens the lamp by a pixel, up to this many.
const MOST_LAMP_GROWTH: u32 = 20;
const SHOT_LIGHT_RADIUS: i32 = 8;
const TOKEN_LIGHT_RADIUS: i32 = 9;
const MOST_LIGHTS: usize = 80;

#[derive(Clone, Copy)]
struct Light {
    centre: Point,
    radius: i32,
}

impl Canvas<'_> {
    /// Blackens all that has been drawn so far, but for what is lit.
    pub fn draw_darkness(&mut self) {
        let world = self.world;
        let lamp = |hero: &Hero| Light {
            centre: hero.centre(),
            radius: LAMP_RADIUS + hero.chain.length.min(MOST_LAMP_GROWTH) as i32,
        };
        let shots = world
            .shots
            .iter()
            .map(|shot| Light { centre: shot.body.centre(), radius: SHOT_LIGHT_RADIUS });
        let tokens = world
            .tokens
            .iter()
            .map(|token| Light { centre: token.body.centre(), radius: TOKEN_LIGHT_RADIUS });
        let lights: ArrayVec<Light, MOST_LIGHTS> =
            world.heroes.iter().map(lamp).chain(shots).chain(tokens).take(MOST_LIGHTS).collect();

        let stage = self.stage;
        let maze_width = world.maze.size_in_pixels().w;
        for y in stage.y..stage.y + stage.h {
            // Each light that reaches this row, as where its stretch starts and how long it is.
            let stretch = |light: &Light| {
                let offset = world.maze.shortest_offset(Point::new(stage.x, y), light.centre);
                let half = (light.radius * light.radius - offset.y * offset.y).checked_isqrt()?;
                Some((offset.x - half, 2 * half))
            };
            let stretches: ArrayVec<(i32, i32), MOST_LIGHTS> =
                lights.iter().filter_map(stretch).collect();
            for x in 0..stage.w {
                if !stretches
                    .iter()
                    .any(|&(start, length)| (x - start).rem_euclid(maze_width) < length)
                {
                    self.frame.plot(Point::new(stage.x + x, y), Color::BLACK.backdrop());
                }
            }
        }
    }
}
