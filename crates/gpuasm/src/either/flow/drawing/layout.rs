//! Turns rows and columns into coordinates, and routes the edges at right angles.
//!
//! Between two rows lies a channel. From the top it holds the tracks of the edges that turn away
//! from a block, the ends of the loops above, the starts of the loops below, and the tracks of the
//! edges that turn toward a block.

use std::ops::Range;

use super::columns::{Columns, GRID, LOOP_MARGIN};
use super::skyline::Skyline;
use crate::flow::{Edge, EdgeKind, Flow, Lists, Loop};

const TRACK: i32 = 8;
const LOOP_END: i32 = 8;
/// It has room for the loop's name.
const LOOP_START: i32 = 16;
const ARROW: i32 = 12;
/// How far from a block's middle an edge leaves it sideways, and half of how far one comes back.
const PORT: i32 = 2 * GRID;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rect {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

/// The path of an edge: down from `start`, then sideways and up or down by turns.
#[derive(Debug)]
pub(super) struct Route {
    pub(super) start: (i32, i32),
    /// The height of each horizontal part, and where it ends.
    pub(super) turns: [Option<(i32, i32)>; 2],
    pub(super) end_y: i32,
}

pub(super) struct Layout {
    pub(super) size: (i32, i32),
    pub(super) blocks: Vec<Rect>,
    pub(super) loops: Vec<Rect>,
    channels: Vec<Channel>,
    /// In the order of [`Flow::edges`]: where each leaves its block, and how many turns it takes.
    ports: Vec<(i32, u8)>,
    turns: Vec<Turn>,
}

/// A horizontal part of an edge.
struct Turn {
    /// `2c` is the upper half of channel `c`, which lies above row `c`, and `2c + 1` its lower half.
    band: u32,
    /// Turns in one band with the same group share their track.
    group: (u32, u8),
    from: i32,
    to: i32,
    track: i32,
}

/// The heights of what lies in one channel.
#[derive(Clone, Default)]
struct Channel {
    tracks: [i32; 2],
    loop_ends: i32,
    loop_starts: i32,
    row_height: i32,
    /// Where each band starts.
    bands: [i32; 2],
    row_top: i32,
}

impl Layout {
    /// Blocks are at least `width` wide.
    pub(super) fn new(flow: &Flow<'_>, width: i32, heights: &[i32]) -> Self {
        // An odd multiple of the grid puts the ports between the trunks.
        let width = ((width / GRID + 1) | 1) * GRID;
        let columns = Columns::new(flow, width);
        let rows = columns.row.iter().max().map_or(0, |&last| last as usize + 1);
        let mut channels = vec![Channel::default(); rows + 1];
        for (&row, &height) in columns.row.iter().zip(heights) {
            channels[row as usize].row_height = height.max(channels[row as usize].row_height);
        }
        let frames = frames(flow, &columns, width, &mut channels);
        let planner = Planner { columns: &columns, frames: &frames, width };
        let mut turns = Vec::new();
        let ports = flow.edges().map(|edge| planner.plan(edge, &mut turns)).collect();
        assign_tracks(&mut turns, &mut channels);
        let height = stack_channels(&mut channels);

        let block = |((&row, &left), height): ((&i32, &i32), &i32)| {
            let top = channels[row as usize].row_top;
            Rect { left, top, right: left + width, bottom: top + height }
        };
        let blocks: Vec<_> =
            columns.row.iter().zip(&columns.left).zip(heights).map(block).collect();
        let loops: Vec<_> = frames.iter().map(|frame| frame.rect(&channels)).collect();
        let rights = blocks.iter().chain(&loops).map(|it| it.right);
        let right = rights.chain(columns.trunk.iter().flatten().copied()).max().unwrap_or(0);
        Self { size: (right + 2 * GRID, height), blocks, loops, channels, ports, turns }
    }

    pub(super) fn routes<'f>(&self, flow: &'f Flow<'_>) -> impl Iterator<Item = (Edge<'f>, Route)> {
        let mut turns = self.turns.iter().map(|&Turn { band, to, track, .. }| {
            (self.channels[band as usize / 2].bands[band as usize % 2] + track * TRACK, to)
        });
        flow.edges().zip(&self.ports).map(move |(edge, &(x, count))| {
            let route = Route {
                start: (x, self.blocks[edge.from.index()].bottom),
                turns: [0, 1].map(|index| (index < count).then(|| turns.next()).flatten()),
                end_y: self.blocks[edge.to.index()].top,
            };
            (edge, route)
        })
    }
}

/// The frame around a loop.
struct Frame {
    left: i32,
    right: i32,
    /// The channel that it starts in.
    first: usize,
    /// The channel that it ends in, and how many frames end there inside it.
    last: (usize, i32),
}

impl Frame {
    fn rect(&self, channels: &[Channel]) -> Rect {
        let (below, inner) = (&channels[self.last.0], self.last.1);
        let bottom = below.bands[0] + below.tracks[0] * TRACK + inner * LOOP_END + LOOP_END / 2;
        let top = channels[self.first].bands[1] - LOOP_START;
        Rect { left: self.left, top, right: self.right, bottom }
    }
}

fn frames(flow: &Flow<'_>, columns: &Columns, width: i32, channels: &mut [Channel]) -> Vec<Frame> {
    let first = |it: Loop| columns.row[it.header().index()] as usize;
    let empty = |it| Frame { left: i32::MAX, right: 0, first: first(it), last: (0, 0) };
    let mut frames: Vec<_> = flow.loops().map(empty).collect();
    for block in flow.blocks() {
        let Some(it) = block.innermost_loop() else { continue };
        let (frame, left) = (&mut frames[it.index()], columns.left[block.index()]);
        let trunk = columns.trunk[block.index()].filter(|_| block != it.header());
        frame.left = frame.left.min(left);
        frame.right = frame.right.max(left + width).max(trunk.unwrap_or(0));
        frame.last = frame.last.max((columns.row[block.index()] as usize + 1, 0));
    }
    for it in flow.loops().rev() {
        let frame = &mut frames[it.index()];
        (frame.left, frame.right) = (frame.left - LOOP_MARGIN, frame.right + GRID / 2);
        let Frame { left, right, first, last: (last, inner) } = *frame;
        channels[first].loop_starts = 1;
        channels[last].loop_ends = inner + 1;
        if let Some(parent) = it.parent().map(|parent| &mut frames[parent.index()]) {
            (parent.left, parent.right) = (parent.left.min(left), parent.right.max(right));
            parent.last = parent.last.max((last, inner + 1));
        }
    }
    frames
}

struct Planner<'a> {
    columns: &'a Columns,
    frames: &'a [Frame],
    width: i32,
}

impl Planner<'_> {
    /// Adds the turns of an edge. It gives where the edge leaves its block, and their number.
    fn plan(&self, edge: Edge<'_>, turns: &mut Vec<Turn>) -> (i32, u8) {
        let Columns { row, left, above, trunk, .. } = self.columns;
        let (from, to) = (edge.from.index(), edge.to.index());
        let (middle, mut entry) = (left[from] + self.width / 2, left[to] + self.width / 2);
        if above[to] == Some(edge.from.id) && !edge.is_back() {
            return (middle, 0);
        }
        let mut group = (edge.to.id, 0);
        let via = match edge.to.headed_loop().filter(|_| edge.is_back()) {
            Some(it) => {
                (entry, group.1) = (entry - 2 * PORT, 1);
                Some(self.frames[it.index()].left + GRID)
            }
            None => trunk[to].filter(|_| !self.columns.is_direct(edge)),
        };
        let goes_right = via.unwrap_or(entry) > middle;
        let port = if goes_right { middle + PORT } else { middle - PORT };
        let out_group = if edge.kind == EdgeKind::Indirect { (edge.from.id, 2) } else { group };
        let below = 2 * (row[from] as u32 + 1);
        let mut turn = |band, group, from, to| turns.push(Turn { band, group, from, to, track: 0 });
        match via {
            Some(x) => {
                turn(below, out_group, port, x);
                turn(2 * row[to] as u32 + 1, group, x, entry);
            }
            None => turn(below + u32::from(!goes_right), out_group, port, entry),
        }
        (port, 1 + u8::from(via.is_some()))
    }
}

/// Gives groups that overlap different tracks. The widest lie nearest to the block that they leave
/// or enter, so that they pass around the others.
fn assign_tracks(turns: &mut [Turn], channels: &mut [Channel]) {
    let bands = Lists::group(2 * channels.len(), turns.iter().map(|turn| turn.band).zip(0..));
    let (mut members, mut groups) = (Vec::<u32>::new(), Vec::<(Range<i32>, Range<usize>)>::new());
    let mut skyline = Skyline::default();
    for band in 0..2 * channels.len() {
        let (tracks, is_upper) = (&mut channels[band / 2].tracks[band % 2], band % 2 == 0);
        let all = bands.of(band as u32);
        if all.len() < 2 {
            *tracks = all.len() as i32;
            continue;
        }
        all.clone_into(&mut members);
        members.sort_unstable_by_key(|&index| turns[index as usize].group);
        let mut start = 0;
        for group in members.chunk_by(|&a, &b| turns[a as usize].group == turns[b as usize].group) {
            let ends =
                group.iter().flat_map(|&it| [turns[it as usize].from, turns[it as usize].to]);
            let extent = ends.clone().min().unwrap_or(0)..ends.max().unwrap_or(0) + 1;
            groups.push((extent, start..start + group.len()));
            start += group.len();
        }
        groups.sort_by_key(|(extent, _)| if is_upper { -extent.end } else { extent.end });
        skyline.clear();
        for (extent, group) in groups.drain(..) {
            let track = skyline.highest(extent.clone());
            skyline.set(extent, track + 1);
            members[group].iter().for_each(|&index| turns[index as usize].track = track);
            *tracks = (track + 1).max(*tracks);
        }
    }
}

/// Gives each channel and row its height on the page, and gives the height of all.
fn stack_channels(channels: &mut [Channel]) -> i32 {
    channels.iter_mut().fold(0, |top, channel| {
        let frames = channel.loop_ends * LOOP_END + channel.loop_starts * (LOOP_START + TRACK / 2);
        let upper = top + TRACK;
        let lower = upper + channel.tracks[0] * TRACK + frames;
        channel.bands = [upper, lower];
        channel.row_top = lower + (channel.tracks[1] - 1).max(0) * TRACK + ARROW;
        channel.row_top + channel.row_height
    })
}
