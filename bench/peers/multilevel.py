"""Samples multilevel.stan's model with NumPyro, and prints the seconds of warm-up and sampling, without compiling.

Usage: python multilevel.py STAN_DATA.json DRAWS.csv CHAINS
"""
import json, sys, time

import jax, numpy as np, numpyro as npr, numpyro.distributions as dist
from numpyro.infer import NUTS
from numpyro.infer.util import constrain_fn

WARMUP, DRAWS = 1000, 1000
npr.enable_x64()
data = {name: np.array(value) for name, value in json.load(open(sys.argv[1])).items()}
terms, q = int(data["terms"]), int(data["q"])


def model():
    alpha = npr.sample("alpha", dist.Normal(0, 2.5))
    eta = alpha + data["x"] @ npr.sample("beta", dist.Normal(0, 2.5).expand([int(data["p"])]))
    if terms:
        sd = npr.sample("sd_intercept", dist.Exponential(1).expand([terms]))[data["term_of"] - 1]
        centred = data["centred"][data["term_of"] - 1]
        raw = npr.sample("raw", dist.Normal(0, 1 - centred + centred * sd))
        u = npr.deterministic("u", raw * (centred + (1 - centred) * sd))
        for level in data["level"]:
            eta += u[level - 1]
    if q:
        sds = npr.sample("sd_slopes", dist.Exponential(1).expand([q]))
        root = npr.sample("root", dist.LKJCholesky(q, 1))
        raw = npr.sample("raw_slopes", dist.Normal(0, 1).expand([q, int(data["slope_levels"])]))
        v = npr.deterministic("v", (sds[:, None] * root @ raw).T)
        eta += (data["z"] * v[data["slope_level"] - 1]).sum(1)
    npr.sample("y", dist.Bernoulli(logits=eta), obs=data["y"])


kernel = NUTS(model)
starts = [kernel.init(jax.random.PRNGKey(c), WARMUP, None, (), {}) for c in range(int(sys.argv[3]))]


def step(state, _):
    state = kernel.sample(state, (), {})
    return state, state.z


chain = jax.jit(lambda s: jax.lax.scan(step, s, None, WARMUP + DRAWS)[1]).lower(starts[0]).compile()
begin = time.perf_counter()
runs = [jax.block_until_ready(chain(start)) for start in starts]
print(time.perf_counter() - begin)

free = {name: np.concatenate([run[name][WARMUP:] for run in runs]) for name in runs[0]}
draws = jax.vmap(lambda z: constrain_fn(model, (), {}, z, return_deterministic=True))(free)
kept = {name: np.reshape(values, (len(values), -1)) for name, values in draws.items() if not name.startswith("r")}
header = ",".join(f"{name}.{j}" for name, values in kept.items() for j in range(values.shape[1]))
np.savetxt(sys.argv[2], np.hstack(list(kept.values())), "%.7g", ",", header=header, comments="")
