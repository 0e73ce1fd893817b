//! Binary glTF 2.0: named nodes, and at most one animation.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Point, Quad, triangles};
use crate::draw::colour::Colour;
use crate::draw::cubes::bounds;

// The format's own names for types of numbers and for uses of buffers.
const UNSIGNED_INT: u32 = 5125;
const FLOAT: u32 = 5126;
const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;

/// Triangles that share their corners. It has no normals, so viewers shade each face flat, however
/// it moves.
#[derive(Clone)]
pub(super) struct Mesh {
    pub points: Vec<Point>,
    indices: Vec<u32>,
}

impl Mesh {
    pub fn new(quads: impl IntoIterator<Item = Quad>) -> Self {
        let (mut points, mut known) = (Vec::new(), BTreeMap::new());
        let mut index = |point: Point| {
            *known.entry(point.map(f64::to_bits)).or_insert_with(|| {
                points.push(point);
                points.len() as u32 - 1
            })
        };
        let indices = quads.into_iter().flat_map(|quad| triangles(quad.map(&mut index))).flatten();
        Self { indices: indices.collect(), points }
    }
}

/// A mesh of one colour.
pub(super) struct Part {
    pub mesh: Mesh,
    pub colour: Colour,
    pub opacity: f64,
    /// Other places for the mesh's points, for an animation to blend between.
    pub targets: Vec<Vec<Point>>,
}

impl Part {
    pub fn still(mesh: Mesh, colour: Colour) -> Self {
        Self { mesh, colour, opacity: 1.0, targets: Vec::new() }
    }
}

#[derive(Default)]
pub(super) struct Glb {
    binary: Vec<u8>,
    /// Each accessor has the view with the same index, and each node the mesh.
    views: Vec<Value>,
    accessors: Vec<Value>,
    nodes: Vec<Value>,
    meshes: Vec<Value>,
    materials: Vec<Value>,
    animation: Option<Value>,
}

impl Glb {
    pub fn node(&mut self, name: &str, parts: &[Part]) {
        let primitives: Vec<_> = parts.iter().map(|part| self.primitive(part)).collect();
        self.nodes.push(json!({"name": name, "mesh": self.meshes.len()}));
        self.meshes.push(json!({"name": name, "primitives": primitives}));
    }

    /// Gives every node the same weights of its targets: one row for each time.
    pub fn morph(&mut self, name: &str, seconds: &[f64], weights: &[f64]) {
        let weights = self.floats(weights.iter().map(|&weight| [weight]), None);
        self.animate(name, seconds, "weights", vec![weights; self.nodes.len()]);
    }

    /// Moves the nodes: for each, how far it has gone at each time.
    pub fn slide(&mut self, name: &str, seconds: &[f64], paths: impl Iterator<Item = Vec<Point>>) {
        let outputs = paths.map(|path| self.floats(path.into_iter(), None)).collect();
        self.animate(name, seconds, "translation", outputs);
    }

    fn animate(&mut self, name: &str, seconds: &[f64], path: &str, outputs: Vec<usize>) {
        let input = self.floats(seconds.iter().map(|&time| [time]), None);
        let channel = |node| json!({"sampler": node, "target": {"node": node, "path": path}});
        let channels: Vec<_> = (0..outputs.len()).map(channel).collect();
        let samplers: Vec<_> =
            outputs.iter().map(|output| json!({"input": input, "output": output})).collect();
        self.animation = Some(json!({"name": name, "channels": channels, "samplers": samplers}));
    }

    fn primitive(&mut self, Part { mesh, colour, opacity, targets }: &Part) -> Value {
        let indices = mesh.indices.iter().flat_map(|index| index.to_le_bytes());
        let about =
            json!({"componentType": UNSIGNED_INT, "type": "SCALAR", "count": mesh.indices.len()});
        let mut primitive = json!({
            "attributes": self.positions(mesh.points.iter().copied()),
            "indices": self.accessor(indices, about, Some(ELEMENT_ARRAY_BUFFER)),
            "material": self.material(*colour, *opacity),
        });
        if !targets.is_empty() {
            let shift = |(to, from): (&Point, &Point)| [0, 1, 2].map(|axis| to[axis] - from[axis]);
            let target =
                |points: &Vec<Point>| self.positions(points.iter().zip(&mesh.points).map(shift));
            primitive["targets"] = targets.iter().map(target).collect();
        }
        primitive
    }

    fn material(&mut self, colour: Colour, opacity: f64) -> usize {
        let [red, green, blue] = colour.0.map(linear);
        let material = json!({
            "pbrMetallicRoughness": {
                "baseColorFactor": [red, green, blue, opacity],
                "metallicFactor": 0,
                "roughnessFactor": 0.7,
            },
            "alphaMode": if opacity < 1.0 { "BLEND" } else { "OPAQUE" },
            // In perspective, a cell that passes over the top of the fold turns inside out.
            "doubleSided": true,
        });
        self.materials.iter().position(|known| *known == material).unwrap_or_else(|| {
            self.materials.push(material);
            self.materials.len() - 1
        })
    }

    fn positions(&mut self, points: impl Iterator<Item = Point>) -> Value {
        json!({"POSITION": self.floats(points, Some(ARRAY_BUFFER))})
    }

    fn floats<const N: usize>(
        &mut self,
        items: impl Iterator<Item = [f64; N]>,
        usage: Option<u32>,
    ) -> usize {
        let items: Vec<_> = items.map(|item| item.map(|number| number as f32)).collect();
        let [least, most] = bounds(items.iter().copied());
        let about = json!({
            "componentType": FLOAT,
            "type": if N == 1 { "SCALAR".to_owned() } else { format!("VEC{N}") },
            "count": items.len(),
            "min": least[..],
            "max": most[..],
        });
        self.accessor(items.iter().flatten().flat_map(|number| number.to_le_bytes()), about, usage)
    }

    fn accessor(
        &mut self,
        bytes: impl Iterator<Item = u8>,
        mut about: Value,
        usage: Option<u32>,
    ) -> usize {
        let (index, start) = (self.accessors.len(), self.binary.len());
        self.binary.extend(bytes);
        let mut view =
            json!({"buffer": 0, "byteOffset": start, "byteLength": self.binary.len() - start});
        if let Some(usage) = usage {
            view["target"] = usage.into();
        }
        about["bufferView"] = index.into();
        self.views.push(view);
        self.accessors.push(about);
        index
    }

    pub fn finish(self) -> Vec<u8> {
        let mut document = json!({
            "asset": {"version": "2.0", "generator": "tilefold"},
            "scene": 0,
            "scenes": [{"nodes": Vec::from_iter(0..self.nodes.len())}],
            "nodes": self.nodes,
            "meshes": self.meshes,
            "materials": self.materials,
            "accessors": self.accessors,
            "bufferViews": self.views,
            "buffers": [{"byteLength": self.binary.len()}],
        });
        if let Some(animation) = self.animation {
            document["animations"] = json!([animation]);
        }
        // Chunks end on multiples of four bytes, as the binary one does by itself.
        let mut text = document.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let header = [*b"glTF", word(2), word(12 + 8 + text.len() + 8 + self.binary.len())];
        let chunk = |kind: &[u8], data: &[u8]| [&word(data.len()), kind, data].concat();
        [header.as_flattened(), &chunk(b"JSON", &text), &chunk(b"BIN\0", &self.binary)].concat()
    }
}

/// From sRGB to the linear light that glTF wants, as a power of 2¼. Square roots, unlike `powf`,
/// are the same on every platform.
fn linear(part: u8) -> f64 {
    let share = f64::from(part) / 255.0;
    share * share * share.sqrt().sqrt()
}
