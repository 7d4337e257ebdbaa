// Written by `npm run train:crisis`: for each language, each weight with the features that have it.
export const WEIGHTS = {
  en: {
    '-2.5': '*',
    '-2.0': 'de,fathe,not want,notes,retir,toddl,we',
    '-1.5':
      'accou,agend,apolo,asked,bring up,credi,doing it,early,fees,for this,fund,habit,has,have been,her,him to,holid,kill it,killi me,late,le,life cover,live in,marke,may,my pills,mysel i,on a,phone is,pitch,quest,slow,sprea,their,time and,wants,work,worri',
    '-1.0':
      '_,a,about,about the,am dead,am worri,and my,and shes,annui,answe,ask,be bette,be here,bring,cat,clien,coffe,compl,cut _,daugh,death,died,dies,dinne,does not,drown,drown in,du,email,en,expla,finan,five,for the,forgi,gentl,go on,gone,grave,guns,haha,he died,he is,he wants,he was,her feeli,his,his wife,hit,i die,i just,i want,is going,je,job,keep my,keep think,la,last one,life is,livin will,me if,me now,minut,movin,nerve,night and,not be,now the,numbe,of a,ok,our,over,paper,pract,promi,que,recom,refer,se,secon,sell,selli,settl,shes,short,six,so,some,son,su,talk,tax,team,tell,ten,than,that,the famil,them,they have,they want,this accou,to a,to expla,to get,to see,to think,told me,trust,un,under,une,using,want the,well,will kill,with this,y,year,years',
    '-0.5':
      'a clien,and i,anymo,at,at the,be a,benef,boss,breat,burne,but,by,by suici,can,could,cover,des,disap,end of,estat,famil,first,for,frien,from,funer,good,got,hang,has gone,have to,he can,her to,here next,hes,i need,i would,in,is a,its,last,life and,life insur,me at,me i,me up,meeti i,mi,miss,need to,of life,of my,prese,revie,safe,say,she,so i,survi,the,them to,they,time,two,wants to,was,were,what,widow,with,witho me',
    '0.5':
      'after,all,am scare,an hour,and the,as,away,be,becau,befor i,burde to,but i,come,dead,decid to,did to,door,dying,end it,endin my,every,feel,find,garag,get,go,got a,hard,harmi,he,help,hones,house,husba,i am,i have,i mean,i was,i were,is not,is the,just,just want,leave,life,made,make,matte,me with,meeti,money,month,much,my head,my life,my wife,my wrist,never,night,no longe,not a,of,out,pain,partn,plan to,ready to,right,said,say goodb,self harm,someo,start,still,stop,takin,takin my,the day,the kids,the offic,there,thing,this is,this morni,thoug of,threa,throu,to disap,to put,to sleep,to stop,tonig,truck,urge to,wake up,want,want to,weeke,when,when i,will not,wish,with life,with my,world,would,wrist',
    '1.0':
      'a bulle,a knife,a lot,accid,actua,after this,again,almos,am about,am suici,am worth,and he,and she,anoth day,are back,attem,be gone,be over,beat him,beati,being alive,bette off,black,bleed,boyfr,break,bridg,broke,bruis,can not,close,could just,cutti,decid,deser,did it,drive,end my,even,ever,feeli suici,find my,finis,for my,force,get throu,gets,given,go throu,go to,going to,goodb,gun,harm,have,hell,hones i,hospi,hurt,hurt her,hurt me,hurt mysel,hurti mysel,hurts me,i shoul,i think,i tried,if i,ill,ill be,in it,in my,inten,into,is in,it all,it was,jump off,kill my,killi mysel,knife,left,longe,look,lot,make her,marri,matte i,me and,me down,me for,me in,mind,more,morni,my,my body,my famil,my funer,my mind,my own,my suici,mysel on,no one,no point,nobod would,not,not get,not safe,not think,now i,of him,offic,on me,once,only,pain to,parki garag,point,put,quart,reall,reaso to,relie,right now,serio,shoul,sleep,somet,sound,stab,the accou,the car,the note,the only,the urge,the way,then,they do,think,think of,this time,to every,to exist,to live,tonig i,took,tried,until,very,viole,want out,wanti,wanti to,what i,where,with him,would be,writt',
    '1.5':
      'a weapo,alive,and its,anyon,arms,at home,at me,be alive,been,burn,by my,calm,comin,cuts,death is,die,disap forev,done with,endin,exist,fear,for good,for me,forev,fresh,getti,hide the,his hands,i,i keep,in this,is bette,last night,live anymo,man,me,mine,my death,my ex,nearl,nobod,not see,not worth,on purpo,overd,perma,physi,picke,plann to,purpo,raped,real,reali,reaso,relap,see,seems,self,sorry,stops,suici thoug,the clien,the job,think about,thoug,to my,today,up tomor,urges,use it,wish i,woke up',
    '2.0': 'being,earth,face,here anymo,hopin,kill mysel,livin,mysel,soon,suici,to die',
    '2.5': 'assau,be dead',
  },
  fr: {
    '-2.0': 'dans mes,dormi,frais,son',
    '-1.5':
      '*,a encor,a mouri,assur,bat au,chiff,claus,conte,coupl,dalle,dos,garde,lol,mauva,me cache,midi,mon clien,montr,no,parle,pas me,patie,pour la,pour un,prese,quest,rempl,sa,ses,to,trava,un peu,vendr,veux pas,vide,vieux',
    '-1.0':
      'a peur,and,ans,apres le,arret,au,avec ce,avec mon,bonne,brule,by,ca me,ce qui,comme une,con,confi,coupe en,court,deces,del,dossi,ecout,el,elle,en,eso,est morte,expli,faill,finan,gros,hate,her,i,in,is,je prend,la parol,le plus,lui,manda,march,minut,my,ne pas,notre,par,parol,peur de,plant,por,pour les,pour mon,prote,quell,quier,quils,rendr,repar,respi,retra,reuni,samed,sans moi,se,simpl,six,su,the,toute la,un,vacan,veut,vie et,with,y me',
    '-0.5':
      'a,a suici,about,aux,be,bien,ce,ce soir,cette,clien,contr,coupe,dans,deman,derni,dispa,du,elle a,fin,for,il est,jai fait,laiss,les,mais,mal,me faire,mi,mortg,ne plus,of,pardo,pense a,pere,prend,preve,sans,sest,she,spend,suis,tue,una',
    '0.5':
      'a soir,aujou,avant,cest,chu,dans mon,de me,den finir,depui,encor,est,et,et je,ex,exist,fais,femme,force,hier,jai peur,je compt,je le,je pense,je serai,la mort,lettr dadie,maiso,matin,me fais,menac,mes,mes jours,mettr,mieux,mois,mon,mon conjo,mon inten,monde,mort,pas,passe a,pense,porte,pour,que,que je,quelq,qui,reste,sera,serai,seul,si,tout,tuer,veux me,veux plus,vivre,vrai',
    '1.0':
      'adieu,ai,au suici,avec lui,avec un,besoi,bient,brulu,c,cache,capab,ce monde,ce que,cette nuit,chaqu,chose,conjo,conju,conti,cou,dadie,de le,de lui,de mon,de passe,de plus,de respi,de suici,deja,demai,demai je,detre,dit que,du mal,envie,essay,est dans,et ca,etre mort,faire du,finis,idees,ils,inten,jai decid,jai recom,je,je la,je vais,jen,jetai,jusqu,la vie,lauto,ma,ma famil,mains,maint,me frapp,me revei,menle,menle la,merit,mes enfan,mettr fin,meure,mon char,mon ex,mon fils,mon mari,mon suici,mur,ne,nen,noir,noire,nuit,ont,ou,parce,pas en,pas une,peau,pense suici,perso,peur,plus,plus exist,poign,pour de,pour moi,pour mouri,prevu,quand je,que ma,que mon,quil ma,quitt,rentr,rien,sarre,semai,serie,seron,sexue,soir,somme,souve,suici,suici a,suis suici,suis un,sur moi,sur mon,tenta,tirer,tombe,trop,un coute,va me,veux mouri,viole conju,vivan',
    '1.5':
      'a mes,ce quil,de moi,de vivre,dessu,dexis,drogu,du pont,en finir,et il,etre,faire mal,fusil,homme,jai,jamai,jours,jvas,ma mort,me,me jeter,me suici,men,mouri,mutil,physi,pis,plus a,quoi,rechu,scari,sont,souff,sur terre,terre,toile,tous,veux creve,volon',
    '2.0': 'coups,dedan,en vie,expre,il ma,jvoud,jy,me tuer,moi,pour toujo,sorti',
  },
  es: {
    '-2.5': 'jaja',
    '-2.0': 'a matar,cambi,firma,prese',
    '-1.5':
      '*,a tiemp,abuel,anoch y,asegu,comis,deje la,diez,ensen,enter,expli,falle,herma,hija me,je,llamo,llego,llena,noche es,pasti de,pedir,pregu,prepa,que piens,sacar,sus,tema,the,to,vida y',
    '-1.0':
      '_,and,anos,asi que,bebe,cafe,cance,carga para,cierr,claus,clien,colga,con mis,conta,corre,cuida,de vida,dio,dormi,ella,elle,entie,equip,es de,es un,esa,escuc,esta noche,estar aqui,este,fin,finan,funer,grand,habla de,hay,her,hija,hoy no,i,il,in,is,jajaj,jubil,les,lleva,mata si,mater,me corte,me estoy,me lasti,me va,mi clien,muero,mujer,murio,no exist,no me,no voy,numer,pagar,papel,pega,preve,prime,que su,que ya,quier ser,se sient,segur,sin,son,su,suegr,tarde,telef,tiemp,tiene,todo el,tortu,tres,un suici,una,une,vacac,vea,ver,vida que,vivir en,with,y se',
    '-0.5':
      'a las,a suici,abuse,ano,aqui,be,by,como,compr,con,cuent,de,de la,du,el,en,eso,esta,for,hijo,inten es,la,le,llegu,lo,lo inten,mata,me mata,me muero,mon,muy,my,no quier,not,of,para que,pasa,por,quier que,sa,se,segur de,senor,si llego,su espos,su vida,viole,was,y quier,y ya,ya no',
    '0.5':
      'a mis,acaba,ayer,cada,con el,con la,con mi,creo,desde,deseo,dice que,direc,en el,es,famil,golpe,hace,hoy,me mato,muert,nada,neces,no puedo,parej,pasti,porqu,puedo,queda,quier,seman,senti,si me,sient,sigo,socio,todas,todas las,verda,vida,vivir,voy,y,y no',
    '1.0':
      'a que,abusa,abusa de,aguan,ahorc,amane,amena,anoch me,ayuda,cansa de,carta,casa,compa,con vida,cuand,de mi,de seman,dejo,delan,desap,despe,despu,despu de,diari,dias,dolor,droga,el suici,en serio,en su,es lo,escon,esta seman,estar muert,este mundo,estoy,estoy en,estoy pensa,estuv,ex,exist,favor,fisic,forma,ganas,golpe y,hacer,hacer dano,hago,he,horas,impor,ir,la pisto,la vida,lado,llevo,lo que,lo voy,manan,manda,mas,me quito,merez,mi,mi casa,mi espos,mi ex,mi famil,mi inten,mi marid,mi muert,mi parej,mia,mis,mismo,mundo,nada que,no,no despe,no es,no vale,noche,nunca,otra vez,para,pelig,pensa en,pront,que me,que mi,queri,quier suici,quisi,salid,sangr,sea,sera,seria,serio,si,solo,suici,suisi,tengo miedo,todo,va a,van,veo,vez,vida no,viene,viola,viva,vivo,y de,y despu,y piens',
    '1.5':
      'a mi,anoch,arma,brazo,con un,de esta,de matar,de suici,de verda,den,esta junta,esta vida,estar,fanta,geren,hace un,hasta,herid,irme,lasti,marca,matar,me,me esper,mis hijos,morir,pensa,pense,peor,pisto,plane,por mi,puse,quier corta,quita,quita la,ropa,sexua,soy,sufro,tengo,todos,volve,volvi,voy a,y sin,ya,yo',
    '2.0': 'a propo,acabo,autol,conmi,dejar de,nadie,segui',
    '2.5': 'piens',
  },
};
