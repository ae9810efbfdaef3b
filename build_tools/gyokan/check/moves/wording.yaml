# The reason for each move, in Japanese and English: as it is made, and as it is undone.
# `#0` is what the move speaks of. `bare` stands in where it speaks of several things.

rearrange:
  ja: [順序と係数を整える。]
  en: [Rearrange the factors and terms.]
simplify:
  ja: [分数や同類項を整理する。]
  en: [Simplify the fractions and the like terms.]
use:
  ja: [引用した式で置き換える。]
  en: [Substitute the cited equation.]
use-rearranged:
  ja: [引用した式を変形して代入する。]
  en: [Rearrange the cited equation and substitute it.]
use-definition:
  ja: [$#0$ の定義を使って、和を $#0$ で表す。, $#0$ の定義を使って、和の形に戻す。]
  en: [Express the sum by the definition of $#0$., Write $#0$ as a sum by its definition.]
  bare:
    ja: [定義を使って和を置き換える。]
    en: [Replace the sum by using the definitions.]
use-condition:
  ja: [最初に置いた条件を使う。]
  en: [Use the conditions on the symbols.]
unfold:
  ja: [$#0$ の定義を代入する。, $#0$ の定義を使ってまとめる。]
  en: [Write out the definition of $#0$., Recognise the definition of $#0$.]
  bare:
    ja: [それぞれの定義を代入する。, それぞれの定義を使ってまとめる。]
    en: [Write out the definitions., Recognise the definitions.]
notation:
  ja: [記号の意味を書き下す。, 定義どおりの形なので、記号でまとめる。]
  en: [Write out what the notation means., This is what the shorter notation stands for.]
by-definition:
  ja: [関数の定義を書き下す。, 関数の定義を使ってまとめる。]
  en: [Write out the function's definition., Recognise the function's definition.]
squared-norm:
  ja: [ノルムの 2 乗は、自分自身との内積。, 自分自身との内積は、ノルムの 2 乗。]
  en: [A squared norm is the vector's inner product with itself., A vector's inner product with itself is its squared norm.]
conditional:
  ja: [条件付き確率を、同時確率と周辺確率の比で書く。, 乗法定理で、条件付き確率を使って書く。]
  en: [A conditional is the joint over the marginal., Use the product rule of probability.]
marginalise:
  ja: [加法定理で周辺化する。, 加法定理で、同時分布の周辺化として書く。]
  en: [Marginalise by the sum rule., Write it as a marginal by the sum rule.]

collect:
  ja: [同類項をまとめる。, あとでまとめやすいように、項を分けて書く。]
  en: [Collect like terms., Split the terms so that they can be regrouped.]
expand:
  ja: [括弧を展開する。, 共通因数でくくる。]
  en: [Multiply out the brackets., Factor.]
expand-power:
  ja: [累乗を展開する。, 累乗の形に因数分解する。]
  en: [Expand the power., Factor as a power.]
factor:
  ja: [$#0$ でくくる。, 括弧を展開する。]
  en: [Take out the factor $#0$., Multiply out the brackets.]
  bare:
    ja: [共通因数でくくる。, 括弧を展開する。]
    en: [Take out the common factors., Multiply out the brackets.]
complete-square:
  ja: [$#0$ について平方完成する。, 2 乗を展開して整理する。]
  en: [Complete the square in $#0$., Expand the square.]
  bare:
    ja: [平方完成する。, 2 乗を展開して整理する。]
    en: [Complete the squares., Expand the squares.]
evaluate:
  ja: [値のわかる部分を計算する。, 数を関数の値として書く。]
  en: [Put in the known values., Write the number as a value of the function.]
cancel:
  ja: [約分する。, 分母と分子に同じものを掛ける。]
  en: [Cancel common factors., Multiply above and below by the same factor.]
merge-runs:
  ja: [同じスカラーの因子をまとめる。, スカラーの因子を分けて書く。]
  en: [Combine the equal scalar factors., Write the scalar factors apart.]
split-fraction:
  ja: [分子を項ごとに分ける。, 一つの分数にまとめる。]
  en: [Split the fraction term by term., Combine into one fraction.]
common-denominator:
  ja: [通分する。, 分数を分けて約分する。]
  en: [Put over a common denominator., Split the fraction and cancel.]
clear-denominator:
  ja: [分母と分子に $#0$ を掛ける。, 分母と分子を $#0$ で割る。]
  en: [Multiply above and below by $#0$., Divide above and below by $#0$.]
  bare:
    ja: [分母と分子に同じものを掛ける。, 分母と分子を同じもので割る。]
    en: [Multiply above and below by the same factor., Divide above and below by the same factor.]

exp-log:
  ja: [正の数は、対数をとってから指数をとれば元に戻る。, 指数と対数は打ち消し合う。]
  en: [A positive number is the exponential of its logarithm., The exponential undoes the logarithm.]
exp-of-log:
  ja: ['$\exp(a \ln x) = x^{a}$ を使う。', '$x^{a} = \exp(a \ln x)$ を使って、指数関数の形にする。']
  en: ['Use $\exp(a \ln x) = x^{a}$.', 'Write it as an exponential, by $x^{a} = \exp(a \ln x)$.']
exp-undoes-log:
  ja: [指数と対数は打ち消し合う。, 正の数は、対数をとってから指数をとれば元に戻る。]
  en: [The exponential undoes the logarithm., A positive number is the exponential of its logarithm.]
log-of-exp:
  ja: [対数と指数は打ち消し合う。, 指数をとってから対数をとれば元に戻る。]
  en: [The logarithm undoes the exponential., A number is the logarithm of its exponential.]
log-of-product:
  ja: [積の対数は対数の和。, 対数の和を積の対数にまとめる。]
  en: [The logarithm of a product is the sum of the logarithms., A sum of logarithms is the logarithm of the product.]
log-of-quotient:
  ja: [商の対数は対数の差。, 対数の差を商の対数にまとめる。]
  en: [The logarithm of a quotient is the difference of the logarithms., A difference of logarithms is the logarithm of the quotient.]
log-of-power:
  ja: [指数を対数の前に出す。, 係数を指数として対数の中に入れる。]
  en: [Bring the exponent in front of the logarithm., Move the factor into the logarithm as an exponent.]
merge-logs:
  ja: [対数を一つにまとめる。, 対数を和と差に分ける。]
  en: [Combine the logarithms., Split the logarithm.]
merge-powers:
  ja: [底が同じ累乗は、指数を足してまとめる。, 指数法則で累乗を分ける。]
  en: [Add the exponents of equal bases., Split the power by the law of exponents.]
split-power:
  ja: [指数法則で累乗を分ける。, 底が同じ累乗は、指数を足してまとめる。]
  en: [Split the power by the law of exponents., Add the exponents of equal bases.]
distribute-power:
  ja: [累乗を因子ごとに分ける。, 指数が同じ因子を一つの累乗にまとめる。]
  en: [Raise each factor to the power., Gather the factors that have the same exponent.]
join-powers:
  ja: [指数が同じ因子を一つの累乗にまとめる。, 累乗を因子ごとに分ける。]
  en: [Gather the factors that have the same exponent., Raise each factor to the power.]
power-of-power:
  ja: [累乗の累乗は、指数を掛ける。, 指数の積を、累乗の累乗とみる。]
  en: [A power of a power multiplies the exponents., Write it as a power of a power.]
merge-exponentials:
  ja: [指数関数の積を一つにまとめる。, 和の指数関数を積に分ける。]
  en: [Combine the exponentials., The exponential of a sum is a product.]
split-exponential: &split-exponential
  ja: [和の指数関数を積に分ける。, 指数関数の積を一つにまとめる。]
  en: [The exponential of a sum is a product., Combine the exponentials.]
split-off-logarithms: *split-exponential
exp-of-sum: *split-exponential
product-of-powers:
  ja: [積を、指数の和にまとめる。, 指数の和を積に分ける。]
  en: [The product becomes a sum in the exponent., The sum in the exponent becomes a product.]

split-sum:
  ja: [和を項ごとに分ける。, 和を一つにまとめる。]
  en: [Split the sum term by term., Combine the sums.]
split-integral:
  ja: [積分を項ごとに分ける。, 積分を一つにまとめる。]
  en: [Integrate term by term., Combine the integrals.]
split-mean:
  ja: [期待値の線形性で、項ごとに分ける。, 期待値の線形性で、一つにまとめる。]
  en: [Take the expectation term by term., Combine the expectations.]
split-trace:
  ja: [トレースを項ごとに分ける。, トレースを一つにまとめる。]
  en: [Take the trace term by term., Combine the traces.]
split-product:
  ja: [積を因子ごとに分ける。, 積を一つにまとめる。]
  en: [Split the product factor by factor., Combine the products.]
merge:
  ja: [範囲が同じものを一つにまとめる。, 線形性で項ごとに分ける。]
  en: [Combine the terms that run over the same range., Split it term by term.]
out-of-sum:
  ja: [添字によらない因子を和の外に出す。, 添字によらない因子を和の中に入れる。]
  en: [Take what does not depend on the index out of the sum., Move the factor into the sum.]
out-of-integral:
  ja: [積分変数によらない因子を積分の外に出す。, 積分変数によらない因子を積分の中に入れる。]
  en: [Take the constant factor out of the integral., Move the constant factor into the integral.]
out-of-mean:
  ja: [定数を期待値の外に出す。, 定数を期待値の中に入れる。]
  en: [Take the constant out of the expectation., Move the constant into the expectation.]
out-of-trace:
  ja: [スカラーをトレースの外に出す。, スカラーをトレースの中に入れる。]
  en: [Take the scalar out of the trace., Move the scalar into the trace.]
sum-of-constant:
  ja: [添字によらない項の和は、その項の個数倍。, 個数倍を、同じ項の和として書く。]
  en: [A constant term is added once for each index., Write the multiple as a sum of equal terms.]
product-of-constant:
  ja: [同じ因子の積は累乗になる。, 累乗を、同じ因子の積として書く。]
  en: [A product of equal factors is a power., Write the power as a product of equal factors.]
integral-of-constant:
  ja: [定数の積分は、区間の長さ倍。, 区間の長さ倍を、定数の積分として書く。]
  en: [A constant's integral is the constant times the interval's length., Write it as the integral of a constant.]
mean-of-constant:
  ja: [定数の期待値はその定数。, 定数は、その期待値に等しい。]
  en: [A constant is its own expectation.]
mean-of-sum:
  ja: [和と期待値の順序を入れ替える。]
  en: [Exchange the sum and the expectation.]
trace-of-sum:
  ja: [和とトレースの順序を入れ替える。]
  en: [Exchange the sum and the trace.]
integral-of-sum:
  ja: [和と積分の順序を入れ替える。]
  en: [Exchange the sum and the integral.]
swap:
  ja: [和や積分の順序を入れ替える。]
  en: [Exchange the order of summation or integration.]
independence:
  ja: [独立なので、積の期待値は期待値の積。]
  en: [By independence the expectation of the product is the product of the expectations.]
write-out:
  ja: [項を一つずつ書き出す。, 並んだ項を一つの記号にまとめる。]
  en: [Write out the terms one by one., Gather the terms under one sign.]
last-term:
  ja: [最後の項だけ外に出す。, 外の項を、最後の項として取り込む。]
  en: [Separate the last term., Absorb the extra term as the last one.]
first-term:
  ja: [最初の項だけ外に出す。, 外の項を、最初の項として取り込む。]
  en: [Separate the first term., Absorb the extra term as the first one.]
shift-index:
  ja: [添字をずらす。]
  en: [Shift the index.]
shift-variable:
  ja: [積分変数を平行移動する。]
  en: [Shift the variable of integration.]
scale-variable:
  ja: [積分変数を定数倍して置換する。]
  en: [Rescale the variable of integration.]
by-density:
  ja: [期待値の定義どおり、確率を掛けて足し合わせる。, 確率を掛けて足し合わせたものは期待値。]
  en: [Write the expectation with the distribution., Recognise an expectation.]
bound:
  ja: [符号の決まっている項に注目する。]
  en: [These terms have a known sign.]
tangent:
  ja: ['接線による不等式 $\ln x \le x - 1$（$e^{x} \ge 1 + x$）を使う。']
  en: ['Use the tangent bound $\ln x \le x - 1$, or $e^{x} \ge 1 + x$.']
drop-bars:
  ja: [符号がわかっているので、絶対値を外す。, 符号がわかっているので、絶対値で書ける。]
  en: [The sign is known so the bars can go., The sign is known so it is an absolute value.]
limit:
  ja: [極限をとる。, 極限として書く。]
  en: [Take the limit., Write it as a limit.]
clear-highest:
  ja: [分母と分子を $#0$ で割る。, 分母と分子に $#0$ を掛ける。]
  en: [Divide above and below by $#0$., Multiply above and below by $#0$.]
  bare:
    ja: [分母と分子を最高次の累乗で割る。, 分母と分子に同じものを掛ける。]
    en: [Divide above and below by the highest power., Multiply above and below by the same factor.]
trace-of-mean:
  ja: [2 次形式をトレースで書き、積を巡回させて定数の行列を外に出す。, トレースの中で積を巡回させると、2 次形式に戻る。]
  en: [Write the quadratic form as a trace and take the constant matrix out., A cyclic shift in the trace gives a quadratic form.]
as-expectation:
  ja: [確率を掛けて足し合わせたものは期待値。, 期待値の定義どおり、確率を掛けて足し合わせる。]
  en: [Recognise an expectation., Write the expectation with the distribution.]
take-in:
  ja: [外の因子を、和や積分の中に入れる。, 変数によらない因子を、和や積分の外に出す。]
  en: [Move the other factors under the sum or the integral., Take the constant factors out.]
about-mean:
  ja: [$#0$ を引いてから足して、2 乗を展開する。, 2 乗の形にまとめると、$#0$ が消える。]
  en: [Subtract and add $#0$ and expand the square., Factor as a square in which $#0$ cancels.]
  bare:
    ja: [平均を引いてから足して、2 乗を展開する。, 2 乗の形にまとめると、平均が消える。]
    en: [Subtract and add the mean and expand the square., Factor as a square in which the mean cancels.]
no-net-deviation:
  ja: [平均からのずれは、ならすと $0$ になる。]
  en: [The deviations from the mean add up to $0$.]
by-moments:
  ja: [分散や共分散を、積の期待値から期待値の積を引いた形に書く。, 積の期待値から期待値の積を引いたものは、分散や共分散。]
  en: [A covariance is the mean of the product less the product of the means., The mean of the product less the product of the means is a covariance.]
affine-covariance:
  ja: [定数を足しても分散は変わらず、係数は両側から掛かる。]
  en: [A constant term leaves the covariance alone and a factor enters twice.]
gaussian-moment:
  ja: [ガウス分布のモーメントは、平均と分散のパラメータで書ける。]
  en: [A Gaussian's moments follow from its mean and covariance.]
inverse-of-sum:
  ja: ['$(A + B)^{-1} (A + B) = I$ を使って、$B$ にあたる項を消す。', '$(A + B)^{-1} (A + B) = I$ を使ってまとめる。']
  en: ['Use $(A + B)^{-1} (A + B) = I$ to remove the term $B$.', 'Combine the terms by $(A + B)^{-1} (A + B) = I$.']
jensen:
  ja: [対数は上に凸なので、イェンセンの不等式が使える。]
  en: [The logarithm is concave so Jensen's inequality applies.]
pick-case:
  ja: [条件に合う場合を選ぶ。]
  en: [Take the case that applies.]
square-of-sum:
  ja: [2 乗を、別の変数を使った二重の形に書く。, 二重の形は、同じものの 2 乗。]
  en: [Write the square with a second variable., The two variables separate into a square.]
delta:
  ja: [クロネッカーのデルタで、一つの項だけが残る。, クロネッカーのデルタを使って和の形に書く。]
  en: [The Kronecker delta leaves one term., Write it as a sum with a Kronecker delta.]
known-sum:
  ja: [和の公式を使う。]
  en: [Use the standard formula for this sum.]

derivative-of-linear:
  ja: [定数の微分は $0$、1 次式の微分はその係数。, 1 次式の微分として書く。]
  en: ['A constant''s derivative is $0$, and a linear function''s is its slope.', Write it as the derivative of a linear function.]
term-by-term:
  ja: [項ごとに微分する。, 微分を一つにまとめる。]
  en: [Differentiate term by term., Combine the derivatives.]
constant-multiple:
  ja: [定数を微分の外に出す。, 定数を微分の中に入れる。]
  en: [Take the constant factor out of the derivative., Move the constant factor into the derivative.]
by-square:
  ja: [$#0$ の 2 乗による微分を、連鎖律で $#0$ による微分に直す。, 連鎖律で、$#0$ の 2 乗による微分として書く。]
  en: [Turn the derivative by the square of $#0$ into one by $#0$ with the chain rule., The chain rule gives the derivative by the square of $#0$.]
  bare:
    ja: [2 乗による微分を、連鎖律で書き直す。, 連鎖律で、2 乗による微分として書く。]
    en: [Rewrite the derivatives by squares with the chain rule., The chain rule gives derivatives by squares.]
power-rule:
  ja: [累乗を微分する。中身の微分も掛かる。, 累乗の微分とみる。]
  en: [Use the power rule with the chain rule., Recognise the derivative of a power.]
exponential-rule:
  ja: [指数関数の微分は、もとの関数に指数の微分を掛けたもの。, 指数関数の微分とみる。]
  en: [An exponential's derivative is itself times that of its exponent., Recognise the derivative of an exponential.]
logarithm-rule:
  ja: [対数の微分は、中身の微分を中身で割ったもの。, 対数の微分とみる。]
  en: [A logarithm's derivative is that of its argument over the argument., Recognise the derivative of a logarithm.]
function-rule:
  ja: [外側の関数を微分し、中身の微分を掛ける。, 合成関数の微分とみる。]
  en: [Differentiate the outer function and use the chain rule., Recognise the chain rule.]
product-rule:
  ja: [積の微分法を使う。, 積の微分とみる。]
  en: [Use the product rule., Recognise the derivative of a product.]
quotient-rule:
  ja: [商の微分法を使う。, 商の微分とみる。]
  en: [Use the quotient rule., Recognise the derivative of a quotient.]
matrix-rule:
  ja: [行列の微分の公式を使う。]
  en: [Use the rule for differentiating this function of a matrix.]
gradient:
  ja: [1 次形式と 2 次形式の微分の公式を使う。]
  en: [Use the gradient of a linear or a quadratic form.]
by-matrix:
  ja: [トレースや 2 次形式を行列で微分する公式を使う。]
  en: [Use the derivative of a trace or a quadratic form by a matrix.]
under-the-integral:
  ja: [微分と積分の順序を入れ替える。]
  en: [Exchange the derivative and the integral.]

gaussian-integral:
  ja: [ガウス積分の公式を使う。]
  en: [Use the Gaussian integral.]
gamma-integral:
  ja: [ガンマ関数の積分の公式を使う。]
  en: [Use the gamma integral.]
beta-integral:
  ja: [ベータ積分の公式を使う。]
  en: [Use the beta integral.]
primitive:
  ja: [原始関数に両端の値を代入する。, 両端の値の差を積分として書く。]
  en: [Evaluate an antiderivative at the two ends., Write the difference as an integral.]

transpose-twice:
  ja: [2 回転置すると元に戻る。]
  en: [Transposing twice changes nothing.]
invert-twice:
  ja: [逆行列の逆行列はもとの行列。]
  en: [The inverse of the inverse is the matrix itself.]
symmetric:
  ja: [対称なので、転置しても変わらない。]
  en: [It is symmetric and so equal to its transpose.]
symmetric-entry:
  ja: [対称行列なので、添字を入れ替えてよい。]
  en: [The matrix is symmetric so its indices may be exchanged.]
transpose-product:
  ja: [積の転置は、順序を逆にした転置の積。, 転置の積を、順序を逆にして積の転置にまとめる。]
  en: [The transpose of a product reverses its order., Gather the transposes in reverse order.]
transpose-sum:
  ja: [転置を項ごとに分ける。, 転置を一つにまとめる。]
  en: [Transpose term by term., Gather the transposes.]
transpose-mean:
  ja: [転置と期待値の順序を入れ替える。]
  en: [Exchange the transpose and the expectation.]
transpose-blocks:
  ja: [行と列を入れ替える。]
  en: [Exchange rows and columns.]
transpose-scalar:
  ja: [スカラーは転置しても変わらない。]
  en: [A scalar is its own transpose.]
inverse-of-transpose:
  ja: [転置と逆行列は順序を入れ替えてよい。]
  en: [Transposing and inverting commute.]
inverse-of-product:
  ja: [積の逆行列は、順序を逆にした逆行列の積。, 逆行列の積を、順序を逆にして積の逆行列にまとめる。]
  en: [The inverse of a product reverses its order., Gather the inverses in reverse order.]
cancel-inverse:
  ja: [行列とその逆行列の積は単位行列。, 単位行列を、行列とその逆行列の積として挟む。]
  en: [A matrix times its inverse is the identity., Insert a matrix times its inverse.]
drop-identity:
  ja: [単位行列を掛けても変わらない。]
  en: [Multiplying by the identity changes nothing.]
of-identity:
  ja: [単位行列なので、値がすぐにわかる。]
  en: [Put in the value for the identity matrix.]
determinant:
  ja: [行列式の性質を使う。]
  en: [Use the laws of determinants.]
trace-of-scalar:
  ja: [スカラーは、自分自身のトレースに等しい。]
  en: [A scalar is its own trace.]
rotate-trace:
  ja: [トレースの中では、積を巡回させてよい。]
  en: [The trace is unchanged by a cyclic shift of the factors.]
transpose-trace:
  ja: [転置してもトレースは変わらない。]
  en: [A matrix and its transpose have the same trace.]
as-trace:
  ja: [スカラーをトレースとみて、積を巡回させる。, 積を巡回させるとスカラーになり、トレースが外れる。]
  en: [Write the scalar as a trace and shift the factors cyclically., A cyclic shift leaves a scalar which is its own trace.]
multiply-blocks:
  ja: [行と列を掛け合わせる。, 成分を並べて、ベクトルや行列の積とみる。]
  en: [Multiply row by column., Read it as a product of vectors or matrices.]
add-blocks:
  ja: [成分ごとに計算する。, 成分ごとの計算を、行列の式に分ける。]
  en: [Work entry by entry., Separate the entries into matrices.]
in-entries:
  ja: [成分の和で書く。, 成分の和を、行列とベクトルの積で書く。]
  en: [Write it as a sum over entries., Write the sum over entries in matrix form.]
entry-of:
  ja: [成分を書き下す。, 行列の式の成分とみる。]
  en: [Write out the entry., Recognise an entry of a matrix expression.]

addition-theorem:
  ja: [加法定理で展開する。, 加法定理でまとめる。]
  en: [Expand by the addition theorem., Combine by the addition theorem.]
double-angle:
  ja: [2 倍角の公式を使う。]
  en: [Use the double-angle formula.]
unit-circle: &unit-circle
  ja: ['$\sin^2 x + \cos^2 x = 1$ を使う。']
  en: ['Use $\sin^2 x + \cos^2 x = 1$.']
pythagoras: *unit-circle
parity:
  ja: [関数の偶奇を使って、符号を整える。]
  en: [Use that the function is even or odd.]
gamma-step:
  ja: ['漸化式 $\Gamma(x+1) = x \Gamma(x)$（階乗なら $n! = n \, (n-1)!$）を使う。']
  en: ['Use the recurrence $\Gamma(x+1) = x \Gamma(x)$, or $n! = n \, (n-1)!$.']
gamma-as-factorial:
  ja: ['$n! = \Gamma(n+1)$ を使う。']
  en: ['Use $n! = \Gamma(n+1)$.']

move-term:
  ja: [移項する。]
  en: [Move terms to the other side.]
change-signs:
  ja: [両辺の符号を変える。]
  en: [Change the sign of both sides.]
clear-fractions:
  ja: [両辺に $#0$ を掛けて、分母を払う。, 両辺を $#0$ で割る。]
  en: [Multiply both sides by $#0$., Divide both sides by $#0$.]
  bare:
    ja: [分母を払う。, 両辺を同じもので割る。]
    en: [Clear the denominators., Divide both sides by the same factor.]
divide:
  ja: [両辺を $#0$ で割る。, 両辺に $#0$ を掛ける。]
  en: [Divide both sides by $#0$., Multiply both sides by $#0$.]
  bare:
    ja: [両辺を同じもので割る。, 両辺に同じものを掛ける。]
    en: [Divide both sides by the same factor., Multiply both sides by the same factor.]
multiply-by-inverse:
  ja: [両辺に同じ側から $#0$ を掛ける。, 両辺に同じ側から $#0$ の逆行列を掛ける。]
  en: [Multiply both sides by $#0$., Multiply both sides by the inverse of $#0$.]
  bare:
    ja: [両辺に逆行列を掛ける。]
    en: [Multiply both sides by an inverse.]
square-both:
  ja: [両辺を 2 乗する。, 両辺の正の平方根をとる。]
  en: [Square both sides., Take the positive square root of both sides.]
exponentiate:
  ja: [両辺の指数をとる。, 両辺の対数をとる。]
  en: [Exponentiate both sides., Take logarithms of both sides.]
take-logarithms:
  ja: [両辺の対数をとる。, 両辺の指数をとる。]
  en: [Take logarithms of both sides., Exponentiate both sides.]
drop-factors:
  ja: [注目する変数によらない因子を省く。, 注目する変数によらない因子を補う。]
  en: [Drop the factors that are free of the variable., Put in a factor that is free of the variable.]
drop-terms:
  ja: [注目する変数によらない項を定数にまとめる。, 注目する変数によらない項を、定数から取り出す。]
  en: [Absorb the terms that are free of the variable into the constant., Take a term out of the constant.]
