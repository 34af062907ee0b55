from __future__ import annotations
import array, bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, statistics, string, sys, typing
from typing import *; from bisect import *; from collections import *; from copy import *; from functools import *; from heapq import *; from itertools import *; from math import *; from operator import *; from random import *; from statistics import *; from string import *; from sys import maxsize, setrecursionlimit
from builtins import abs, pow; import bisect, copy, random
sys.stdout = sys.stderr; sys.modules["solution"] = sys.modules[__name__]; __name__ = "solution"
