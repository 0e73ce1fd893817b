//! Binary glTF 2.0: named nodes, and at most one animation.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use serde_json::{Value, json};

use super::{Point, Quad, triangles};
use crate::draw::colour::Colour;
use crate::draw::cubes::bounds;

// The format's own names for types of numbers and for uses of buffers.
const UNSIGNED_SHORT: u32 = 5123;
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
        let mut points = Vec::new();
        let mut known = BTreeMap::new();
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
}

impl Part {
    pub fn opaque(mesh: Mesh, colour: Colour) -> Self {
        Self { mesh, colour, opacity: 1.0 }
    }
}

#[derive(Default)]
pub(super) struct Glb {
    binary: Vec<u8>,
    /// Each accessor has the view with the same index, and each node that is no joint the mesh.
    views: Vec<Value>,
    accessors: Vec<Value>,
    nodes: Vec<Value>,
    meshes: Vec<Value>,
    materials: Vec<Value>,
    skins: Vec<Value>,
    animation: Option<Value>,
}

impl Glb {
    pub fn node(&mut self, name: &str, parts: &[Part]) {
        let primitives: Vec<_> = parts.iter().map(|part| self.primitive(part)).collect();
        self.nodes.push(json!({"name": name, "mesh": self.meshes.len()}));
        self.meshes.push(json!({"name": name, "primitives": primitives}));
    }

    /// Moves the nodes: for each, how far it has gone at each time.
    pub fn slide(&mut self, name: &str, seconds: &[f64], paths: impl Iterator<Item = Vec<Point>>) {
        self.animate(name, seconds, 0, paths);
    }

    /// Moves each point by itself: for every point of every node, how far it has gone at each time.
    ///
    /// Each gets a joint. Morph targets would be plainer, but F3D plays only a mesh's first four.
    pub fn bend(&mut self, name: &str, seconds: &[f64], paths: impl Iterator<Item = Vec<Point>>) {
        let first_joint = self.meshes.len() + 1;
        let mut next_joint = first_joint;
        for node in 0..self.meshes.len() {
            let count = self.rig(node);
            let identity: [f64; 16] = std::array::from_fn(|at| f64::from(at % 5 == 0));
            let at_rest = self.floats(repeat_n(identity, count), None);
            let joints = Vec::from_iter(next_joint..next_joint + count);
            self.skins.push(json!({"joints": joints, "inverseBindMatrices": at_rest}));
            self.nodes[node]["skin"] = node.into();
            next_joint += count;
        }
        self.nodes
            .push(json!({"name": "joints", "children": Vec::from_iter(first_joint..next_joint)}));
        self.nodes.resize(next_joint, json!({}));
        self.animate(name, seconds, first_joint, paths);
    }

    /// Ties a mesh's points to joints 0, 1 and so on, and returns how many there are.
    fn rig(&mut self, mesh: usize) -> usize {
        let mut primitives = self.meshes[mesh]["primitives"].take();
        let number = |value: &Value| value.as_u64().expect("it was written here") as usize;
        let mut done = 0;
        for primitive in primitives.as_array_mut().into_iter().flatten() {
            let attributes = &mut primitive["attributes"];
            let count = number(&self.accessors[number(&attributes["POSITION"])]["count"]);
            let joints = (done..done + count).flat_map(|joint| [joint as u16, 0, 0, 0]);
            let about = json!({"componentType": UNSIGNED_SHORT, "type": "VEC4", "count": count});
            attributes["JOINTS_0"] =
                self.accessor(joints.flat_map(u16::to_le_bytes), about, Some(ARRAY_BUFFER)).into();
            attributes["WEIGHTS_0"] =
                self.floats(repeat_n([1.0, 0.0, 0.0, 0.0], count), Some(ARRAY_BUFFER)).into();
            done += count;
        }
        self.meshes[mesh]["primitives"] = primitives;
        done
    }

    fn animate(
        &mut self,
        name: &str,
        seconds: &[f64],
        first_node: usize,
        paths: impl Iterator<Item = Vec<Point>>,
    ) {
        let outputs: Vec<_> = paths.map(|path| self.floats(path.into_iter(), None)).collect();
        let input = self.floats(seconds.iter().map(|&time| [time]), None);
        let channel =
            |at| json!({"sampler": at, "target": {"node": first_node + at, "path": "translation"}});
        let channels: Vec<_> = (0..outputs.len()).map(channel).collect();
        let samplers: Vec<_> =
            outputs.iter().map(|output| json!({"input": input, "output": output})).collect();
        self.animation = Some(json!({"name": name, "channels": channels, "samplers": samplers}));
    }

    fn primitive(&mut self, Part { mesh, colour, opacity }: &Part) -> Value {
        let indices = mesh.indices.iter().flat_map(|index| index.to_le_bytes());
        let about =
            json!({"componentType": UNSIGNED_INT, "type": "SCALAR", "count": mesh.indices.len()});
        json!({
            "attributes": {"POSITION": self.floats(mesh.points.iter().copied(), Some(ARRAY_BUFFER))},
            "indices": self.accessor(indices, about, Some(ELEMENT_ARRAY_BUFFER)),
            "material": self.material(*colour, *opacity),
        })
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

    fn floats<const N: usize>(
        &mut self,
        items: impl Iterator<Item = [f64; N]>,
        usage: Option<u32>,
    ) -> usize {
        let items: Vec<_> = items.map(|item| item.map(|number| number as f32)).collect();
        let [least, most] = bounds(items.iter().copied());
        let about = json!({
            "componentType": FLOAT,
            "type": match N { 1 => "SCALAR", 3 => "VEC3", 4 => "VEC4", _ => "MAT4" },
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
        let index = self.accessors.len();
        let start = self.binary.len();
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
            "scenes": [{"nodes": Vec::from_iter(0..self.meshes.len() + usize::from(!self.skins.is_empty()))}],
            "nodes": self.nodes,
            "meshes": self.meshes,
            "materials": self.materials,
            "accessors": self.accessors,
            "bufferViews": self.views,
            "buffers": [{"byteLength": self.binary.len()}],
        });
        if !self.skins.is_empty() {
            document["skins"] = self.skins.into();
        }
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
