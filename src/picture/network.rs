//! Runs a small convolutional network.
//!
//! Its file is a list of convolutions, with a ReLU between each two. A convolution starts with six bytes: the height and
//! width of its kernel, its stride, its padding, and its numbers of input and output channels. Each output channel then
//! has a bias and a scale, as little-endian `f32`, and a signed byte for each weight, by row, column and input channel.

/// Output channels are computed this many at a time, which the compiler turns into vector instructions.
const LANES: usize = 16;
type Lanes = [f32; LANES];

#[derive(Clone)]
pub(super) struct Tensor {
    pub width: usize,
    pub height: usize,
    /// By row, column and channel.
    pub values: Vec<f32>,
}

struct Convolution {
    height: usize,
    width: usize,
    stride: usize,
    padding: usize,
    inputs: usize,
    outputs: usize,
    /// The biases and weights of each group of output channels.
    groups: Vec<(Lanes, Vec<Lanes>)>,
}

pub(super) struct Network(Vec<Convolution>);

impl Network {
    pub fn parse(mut file: &[u8]) -> Self {
        let mut layers = Vec::new();
        while let Some((header, rest)) = file.split_first_chunk::<6>() {
            let [height, width, stride, padding, inputs, outputs] = header.map(usize::from);
            let count = height * width * inputs;
            let (channels, rest) = rest.split_at(outputs * (8 + count));
            let mut groups =
                vec![([0.0; LANES], vec![[0.0; LANES]; count]); outputs.div_ceil(LANES)];
            for (index, channel) in channels.chunks(8 + count).enumerate() {
                let ((biases, weights), lane) = (&mut groups[index / LANES], index % LANES);
                let [bias, scale] = [0, 1].map(|it| f32::from_le_bytes(channel.as_chunks().0[it]));
                biases[lane] = bias;
                for (weight, byte) in weights.iter_mut().zip(&channel[8..]) {
                    weight[lane] = f32::from(byte.cast_signed()) * scale;
                }
            }
            layers.push(Convolution {
                height,
                width,
                stride,
                padding,
                inputs,
                outputs,
                groups,
            });
            file = rest;
        }
        Self(layers)
    }

    pub fn run(&self, mut tensor: Tensor) -> Vec<f32> {
        for (index, layer) in self.0.iter().enumerate() {
            if index > 0 {
                tensor
                    .values
                    .iter_mut()
                    .for_each(|value| *value = value.max(0.0));
            }
            tensor = layer.apply(&tensor);
        }
        tensor.values
    }
}

impl Convolution {
    fn apply(&self, input: &Tensor) -> Tensor {
        let steps =
            |length: usize, kernel: usize| (length + 2 * self.padding - kernel) / self.stride + 1;
        let (width, height) = (
            steps(input.width, self.width),
            steps(input.height, self.height),
        );
        let mut values = Vec::with_capacity(width * height * self.outputs + LANES);
        let mut terms = vec![(0, 0.0); self.height * self.width * self.inputs];
        for place in 0..width * height {
            let count = self.gather(input, place % width, place / width, &mut terms);
            for (biases, weights) in &self.groups {
                let mut sums = *biases;
                for &(index, value) in &terms[..count] {
                    for (sum, weight) in sums.iter_mut().zip(&weights[index as usize]) {
                        *sum += value * weight;
                    }
                }
                values.extend(sums);
            }
            values.truncate((place + 1) * self.outputs);
        }
        Tensor {
            width,
            height,
            values,
        }
    }

    /// Lists the inputs under the kernel, each with the index of its weight, and returns their number. Zeros are left
    /// out, and after a ReLU most inputs are zero.
    fn gather(&self, input: &Tensor, x: usize, y: usize, terms: &mut [(u32, f32)]) -> usize {
        let mut count = 0;
        let (left, top) = (x * self.stride, y * self.stride);
        let inside = |start: usize, kernel: usize, length: usize| {
            self.padding.saturating_sub(start)..kernel.min(length + self.padding - start)
        };
        let columns = inside(left, self.width, input.width);
        for row in inside(top, self.height, input.height) {
            let first =
                (top + row - self.padding) * input.width + left + columns.start - self.padding;
            let values = &input.values[first * self.inputs..][..columns.len() * self.inputs];
            for (index, &value) in ((row * self.width + columns.start) * self.inputs..).zip(values)
            {
                terms[count] = (index as u32, value);
                count += usize::from(value != 0.0);
            }
        }
        count
    }
}

/// Turns a network's scores for some classes into their probabilities.
pub(super) fn softmax<const N: usize>(scores: &[f32]) -> [f32; N] {
    let highest = scores[..N].iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; N] = std::array::from_fn(|class| (scores[class] - highest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
